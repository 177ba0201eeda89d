package java.util.regex;

import assay.Regex;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1;
    public static final int CASE_INSENSITIVE = 2;
    public static final int COMMENTS = 4;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;
    public static final int UNICODE_CASE = 64;
    public static final int CANON_EQ = 128;
    public static final int UNICODE_CHARACTER_CLASS = 256;

    final Regex regex;

    private Pattern(Regex regex) {
        this.regex = regex;
        if (Regex.behind == null) Regex.behind = pattern -> pattern.regex;
    }

    public static Pattern compile(String regex) { return new Pattern(Regex.of(regex, 0)); }

    public static Pattern compile(String regex, int flags) {
        if (flags >>> 9 != 0)
            throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
        return new Pattern(Regex.of(regex, flags));
    }

    public static boolean matches(String regex, CharSequence input) {
        return compile(regex).matcher(input).matches();
    }

    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

    public String pattern() { return regex.source; }

    public String toString() { return regex.source; }

    public int flags() { return regex.facts.flags; }

    public Map<String, Integer> namedGroups() { return regex.facts.namedGroups(); }

    public Matcher matcher(CharSequence input) { return new Matcher(this, input); }

    public String[] split(CharSequence input) { return split(input, 0, false); }

    public String[] split(CharSequence input, int limit) { return split(input, limit, false); }

    public String[] splitWithDelimiters(CharSequence input, int limit) { return split(input, limit, true); }

    private String[] split(CharSequence input, int limit, boolean keepsDelimiters) {
        String text = input.toString();
        Matcher matcher = matcher(text);
        ArrayList<String> parts = new ArrayList<>();
        int start = 0;
        for (int fields = 1; fields != limit && matcher.find();) {
            if (matcher.end() == 0) continue;
            parts.add(text.substring(start, matcher.start()));
            if (keepsDelimiters) parts.add(matcher.group());
            start = matcher.end();
            fields++;
        }
        if (start == 0) return new String[] {text};
        parts.add(text.substring(start));
        while (limit == 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty())
            parts.remove(parts.size() - 1);
        return parts.toArray(new String[parts.size()]);
    }

    public Stream<String> splitAsStream(CharSequence input) { return Arrays.stream(split(input)); }

    public Predicate<String> asPredicate() { return text -> matcher(text).find(); }

    public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }
}
