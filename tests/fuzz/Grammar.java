import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules of some `.rules` files, whose format README.md describes. */
final class Grammar {
    private static final Pattern HEADING = Pattern.compile("(\\S+)(?: for (.+))?:");
    private static final Pattern ALTERNATIVE = Pattern.compile(" +(?:(\\d+)x )?(.+)");

    private final Map<String, List<String>> rules = new HashMap<>();

    Grammar(Path... files) throws IOException {
        for (Path file : files) read(file);
    }

    boolean has(String rule) { return rules.containsKey(rule); }

    /** An alternative appears as often as its weight. */
    List<String> alternatives(String rule) {
        if (!has(rule)) throw new IllegalArgumentException("there is no rule " + rule);
        return rules.get(rule);
    }

    private void read(Path file) throws IOException {
        Matcher heading = null;
        for (String line : Files.readAllLines(file)) {
            if (line.isBlank() || line.startsWith("//")) continue;
            if (line.startsWith(" ")) {
                add(heading, parse(ALTERNATIVE, line));
            } else {
                heading = parse(HEADING, line);
            }
        }
    }

    private void add(Matcher heading, Matcher alternative) {
        int weight = alternative.group(1) == null ? 1 : Integer.parseInt(alternative.group(1));
        String arguments = heading.group(2) == null ? "" : heading.group(2);
        for (String argument : arguments.split(" ")) {
            String text = substitute(alternative.group(2), argument);
            rules.computeIfAbsent(substitute(heading.group(1), argument), name -> new ArrayList<>())
                    .addAll(Collections.nCopies(weight, text));
        }
    }

    private static String substitute(String text, String argument) {
        if (argument.isEmpty()) return text;
        String[] halves = argument.split("/");
        return text.replace("$", halves[0]).replace("@", halves[halves.length - 1]);
    }

    private static Matcher parse(Pattern pattern, String line) {
        Matcher matcher = pattern.matcher(line);
        if (!matcher.matches()) throw new IllegalArgumentException("cannot read the line: " + line);
        return matcher;
    }
}
