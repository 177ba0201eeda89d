package assay;

import java.util.regex.Pattern;

/** Parses the parts of a pattern that match one character. */
final class RegexSetParser {
    private final RegexSource source;
    private final RegexFacts facts;

    RegexSetParser(RegexSource source, RegexFacts facts) {
        this.source = source;
        this.facts = facts;
    }

    /** The range, and whatever the flags make equal to it. */
    RegexSet range(int first, int last) {
        boolean holdsStandIn = first <= SearchText.STAND_IN && last >= SearchText.STAND_IN;
        if (holdsStandIn ? first > 0xd800 : first <= 0xdfff && last >= 0xd800)
            facts.inexactOn |= SearchText.LONE_SURROGATE;
        RegexSet set = RegexSet.range(first, last);
        if (!source.has(Pattern.CASE_INSENSITIVE)) return set;
        if (source.has(Pattern.UNICODE_CASE)) return set.ignoringCase();
        for (int alphabet = 'A'; alphabet <= 'a'; alphabet += 0x20) {
            int from = Math.max(first, alphabet);
            int to = Math.min(last, alphabet + 25);
            if (from <= to) set = set.union(RegexSet.range(from ^ 0x20, to ^ 0x20));
        }
        return set;
    }

    /** The set that a backslash and the letter just taken begin, or null. */
    RegexSet escapedSet(int letter) {
        if (!RegexSource.isLetter(letter)) return null;
        int lower = letter | 0x20;
        String members = lower == 'p'
                ? property()
                : RegexProperties.ofEscape(lower, source.has(Pattern.UNICODE_CHARACTER_CLASS));
        if (members == null) return null;
        return letter == lower ? RegexSet.of(members) : RegexSet.of(members).complement();
    }

    private String property() {
        StringBuilder name = new StringBuilder();
        if (source.accept('{')) {
            for (int point = source.take(); point != '}'; point = source.take()) {
                if (point == RegexSource.END) throw source.error("Unclosed character family");
                name.appendCodePoint(point);
            }
            if (name.length() == 0) throw source.error("Empty character family");
        } else {
            name.appendCodePoint(Math.max(0, source.take()));
        }
        String members = RegexProperties.named(name.toString(), source);
        if (members == null) throw source.error("Unknown character property name {" + name + "}");
        return members;
    }

    /** What follows an opening bracket, up to and including the closing one. */
    RegexSet brackets() {
        boolean negated = source.raw(0) == '^' && source.accept('^');
        RegexSet set = operand(true);
        while (!source.accept(']')) {
            source.position += 2;
            RegexSet right = operand(false);
            if (set == null && right == null) throw source.error("Bad class syntax");
            if (right == null) throw source.unsupported("an intersection with nothing");
            set = set == null ? right : set.intersection(right);
        }
        return negated ? set.complement() : set;
    }

    /** The union of the items before the next intersection or closing bracket; null if there are none. */
    private RegexSet operand(boolean first) {
        RegexSet set = null;
        while (true) {
            int point = source.peek();
            if (point == RegexSource.END) throw source.error("Unclosed character class");
            if (point == '&' && source.raw(1) == '&' || point == ']' && (set != null || !first)) return set;
            RegexSet item = item();
            set = set == null ? item : set.union(item);
        }
    }

    private RegexSet item() {
        int first = source.take();
        if (first == '[') return brackets();
        if (first == '\\') {
            int letter = source.takeRaw();
            if (letter == RegexSource.END) throw source.error("Unclosed character class");
            RegexSet set = escapedSet(letter);
            if (set != null) return set;
            first = source.escapedCharacter(letter);
        }
        if (source.peek() != '-' || source.raw(1) == ']' || source.raw(1) == '[') return range(first, first);
        source.position++;
        int last = source.take();
        if (last == '\\') {
            int letter = source.takeRaw();
            last = RegexProperties.ofEscape(letter | 0x20, false) != null ? -1
                                                                          : source.escapedCharacter(letter);
        }
        if (last < first) throw source.error("Illegal character range");
        return range(first, last);
    }
}
