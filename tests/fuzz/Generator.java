import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills a template's holes from a grammar. The seed alone decides the result. */
final class Generator {
    private static final Pattern HOLE = Pattern.compile("`([\\w.]+)(?:\\*(\\d+))?(?:\\|([^`]+))?`");
    /** The chance of a leaf grows evenly with depth, and is certain here. */
    private static final int DEEPEST = 7;

    private final Grammar grammar;
    private final SplittableRandom random;
    /** What the enclosing holes offer, each as RULE=TEXT. */
    private final List<String> offers = new ArrayList<>();
    private int lastNumber;

    Generator(Grammar grammar, long seed) {
        this.grammar = grammar;
        this.random = new SplittableRandom(seed);
    }

    String fill(String template) { return fill(template, 0); }

    private String fill(String text, int depth) {
        String numbered = text.contains("#") ? text.replace("#", Integer.toString(++lastNumber)) : text;
        return HOLE.matcher(numbered).replaceAll(hole
                -> Matcher.quoteReplacement(fillHole(hole.group(1), hole.group(2), hole.group(3), depth)));
    }

    private String fillHole(String rule, String repeats, String offered, int depth) {
        int outerOffers = offers.size();
        if (offered != null) offers.addAll(List.of(offered.split("\\|")));
        StringJoiner lines = new StringJoiner("\n");
        for (int left = repeats == null ? 1 : Integer.parseInt(repeats); left > 0; left--) {
            lines.add(expand(rule, depth));
        }
        offers.subList(outerOffers, offers.size()).clear();
        return lines.toString();
    }

    private String expand(String rule, int depth) {
        String leaf = rule + ".leaf";
        if (!grammar.has(leaf)) return fill(choose(rule), depth);
        return fill(choose(random.nextInt(DEEPEST) < depth ? leaf : rule), depth + 1);
    }

    private String choose(String rule) {
        List<String> choices = new ArrayList<>(grammar.alternatives(rule));
        for (String offer : offers) {
            if (offer.startsWith(rule + "=")) choices.add(offer.substring(rule.length() + 1));
        }
        return choices.get(random.nextInt(choices.size()));
    }
}
