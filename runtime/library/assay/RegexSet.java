package assay;

/**
 * A set of characters in PCRE2's syntax. Its brackets can neither nest nor intersect, so a set that they
 * cannot express is a group that matches one character.
 */
final class RegexSet {
    static final String ANY = "\\p{Any}";

    /** What stands between the brackets, or null. */
    private final String members;
    final String expression;

    private RegexSet(String members, String expression) {
        this.members = members;
        this.expression = expression;
    }

    static RegexSet of(String members) { return new RegexSet(members, "[" + members + "]"); }

    static RegexSet matching(String expression) { return new RegexSet(null, expression); }

    static RegexSet range(int first, int last) {
        if (first >= 0xd800 && first <= 0xdfff) first = 0xe000;
        if (last >= 0xd800 && last <= 0xdfff) last = 0xd7ff;
        if (first > last) return of("\\P{Any}");
        String start = spell(first);
        return first == last ? new RegexSet(start, start) : of(start + "-" + spell(last));
    }

    private static String spell(int point) {
        return RegexSource.isLetter(point) || RegexSource.isDigit(point)
                ? String.valueOf((char) point)
                : "\\x{" + Integer.toHexString(point) + "}";
    }

    RegexSet union(RegexSet other) {
        if (members != null && other.members != null) return of(members + other.members);
        return matching("(?>" + expression + "|" + other.expression + ")");
    }

    RegexSet intersection(RegexSet other) {
        return matching("(?:(?=" + expression + ")" + other.expression + ")");
    }

    RegexSet complement() {
        return matching(members != null ? "[^" + members + "]" : "(?:(?!" + expression + ")" + ANY + ")");
    }

    RegexSet ignoringCase() { return matching("(?i:" + expression + ")"); }
}
