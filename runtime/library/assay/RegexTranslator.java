package assay;

import java.util.HashMap;
import java.util.regex.Pattern;

/**
 * Parses a Java pattern and writes one that means the same to PCRE2. Flags, line ends and sets are all spelt
 * out, since the two agree on few of them.
 */
final class RegexTranslator {
    private static final String OTHER_LINE_ENDS = "\\x85\\x{2028}\\x{2029}";
    private static final String LINE_END = "(?<!\\r)\\n|[\\r" + OTHER_LINE_ENDS + "]";

    final RegexFacts facts = new RegexFacts();
    private final RegexSource source;
    private final RegexSetParser sets;
    private final StringBuilder output = new StringBuilder();
    private int highestReference;

    RegexTranslator(String pattern, int flags) {
        source = new RegexSource(pattern,
                (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0 ? flags | Pattern.UNICODE_CASE : flags);
        sets = new RegexSetParser(source, facts);
    }

    String translate() {
        if (source.has(Pattern.CANON_EQ)) throw source.unsupported("CANON_EQ");
        if (source.has(Pattern.LITERAL)) {
            while (source.raw(0) != RegexSource.END) output.append(literal(source.takeRaw()));
        } else {
            alternatives();
            if (source.peek() == ')') throw source.error("Unmatched closing ')'");
        }
        facts.flags = source.flags;
        // Java lets a reference name a group that does not exist, and it never matches.
        int missing = highestReference - facts.groupCount;
        if (missing > 0) output.append("(?(DEFINE)").append("()".repeat(missing)).append(')');
        // The group brings every alternative to the one end of the pattern, where regex.c checks the match.
        return "(?:" + output + ")";
    }

    private void alternatives() {
        for (int point = source.peek(); point != ')' && point != RegexSource.END; point = source.peek()) {
            if (source.accept('|')) {
                output.append('|');
            } else if (!source.accept('(')) {
                output.append(atom());
                quantifier();
            } else if (group()) {
                quantifier();
            }
        }
    }

    /** One item that a quantifier can follow. */
    private String atom() {
        if (source.peek() == '{') return "(?:)";
        int point = source.take();
        switch (point) {
            case '*':
            case '+':
            case '?': throw source.error("Dangling meta character '" + (char) point + "'");
            case '[': return sets.brackets().expression;
            case '.': return dot();
            case '^': return source.has(Pattern.MULTILINE) ? lineStart() : "(?:\\A)";
            case '$': return source.has(Pattern.MULTILINE) ? lineEnd() : lastLineEnd();
            case '\\': return escape(source.takeRaw());
            default: return literal(point);
        }
    }

    private String literal(int point) { return sets.range(point, point).expression; }

    private String dot() {
        if (source.has(Pattern.DOTALL)) return RegexSet.ANY;
        return source.has(Pattern.UNIX_LINES) ? "[^\\n]" : "[^\\n\\r" + OTHER_LINE_ENDS + "]";
    }

    private String lookingAhead(String assertion) {
        facts.looksAhead = true;
        return "(?:" + assertion + ")";
    }

    private String holdingInsidePairs(String assertion) {
        facts.inexactOn |= SearchText.SURROGATE;
        return assertion;
    }

    private String lineStart() {
        if (source.has(Pattern.UNIX_LINES)) return lookingAhead("(?<![^\\n])(?!\\z)");
        return lookingAhead("(?:(?<![^\\n" + OTHER_LINE_ENDS + "])|(?<=\\r)(?!\\n))(?!\\z)");
    }

    private String lineEnd() {
        return lookingAhead("(?=\\z|" + (source.has(Pattern.UNIX_LINES) ? "\\n" : LINE_END) + ")");
    }

    private String lastLineEnd() {
        return lookingAhead(
                source.has(Pattern.UNIX_LINES) ? "(?=\\n?\\z)" : "(?=(?:\\r\\n|" + LINE_END + ")?\\z)");
    }

    private String escape(int letter) {
        if (letter >= '1' && letter <= '9') return numberedReference(letter - '0');
        switch (letter) {
            case RegexSource.END: throw source.error("Unescaped trailing backslash");
            case 'A': return "(?:\\A)";
            case 'Z': return lastLineEnd();
            case 'z': return lookingAhead("\\z");
            case 'b': return wordBoundary("\\b");
            case 'B': return holdingInsidePairs(wordBoundary("\\B"));
            case 'R': return "(?:\\r\\n|[" + RegexProperties.VERTICAL_SPACE + "])";
            case 'X': throw source.unsupported("\\X");
            case 'k': return namedReference();
            case 'G': facts.usesLastMatch = true; return holdingInsidePairs("(?:\\G)");
            default:
                RegexSet set = sets.escapedSet(letter);
                return set != null ? set.expression : literal(source.escapedCharacter(letter));
        }
    }

    private String wordBoundary(String assertion) {
        if (source.raw(0) == '{' && source.raw(1) == 'g') throw source.unsupported("\\b{g}");
        if (!source.has(Pattern.UNICODE_CHARACTER_CLASS)) {
            facts.inexactOn |= SearchText.COMBINING_MARK;
            return lookingAhead(assertion);
        }
        String word = "[" + RegexProperties.ofEscape('w', true) + "])";
        String boundary = "(?<=" + word + "(?!" + word + "|(?<!" + word + "(?=" + word;
        return lookingAhead((assertion.equals("\\b") ? "(?=" : "(?!") + boundary + ")");
    }

    /** Further digits belong to the number only while it names a group that has been opened. */
    private String numberedReference(int number) {
        while (RegexSource.isDigit(source.peek()) && 10 * number + source.peek() - '0' <= facts.groupCount)
            number = 10 * number + source.take() - '0';
        return reference(number);
    }

    private String namedReference() {
        if (source.take() != '<') throw source.error("\\k is not followed by '<' for named capturing group");
        String name = groupName();
        Integer number = facts.namedGroups().get(name);
        if (number == null) throw source.error("named capturing group <" + name + "> does not exist");
        return reference(number);
    }

    private String reference(int number) {
        highestReference = Math.max(highestReference, number);
        facts.inexactOn |= SearchText.LONE_SURROGATE;
        if (!source.has(Pattern.CASE_INSENSITIVE)) return "\\g{" + number + "}";
        if (!source.has(Pattern.UNICODE_CASE)) facts.inexactOn |= SearchText.NON_ASCII;
        return "(?i:\\g{" + number + "})";
    }

    private String groupName() {
        int point = source.take();
        if (!RegexSource.isLetter(point))
            throw source.error("capturing group name does not start with a Latin letter");
        StringBuilder name = new StringBuilder();
        for (; RegexSource.isLetter(point) || RegexSource.isDigit(point); point = source.take())
            name.append((char) point);
        if (point != '>') throw source.error("named capturing group is missing trailing '>'");
        return name.toString();
    }

    /** What follows an opening parenthesis. False if it only sets flags. */
    private boolean group() {
        int outerFlags = source.flags;
        String opening = source.accept('?') ? specialOpening() : capture();
        if (opening == null) return false;
        output.append(opening);
        alternatives();
        if (source.take() != ')') throw source.error("Unclosed group");
        output.append(')');
        source.flags = outerFlags;
        return true;
    }

    private String capture() {
        facts.groupCount++;
        return "(";
    }

    private String specialOpening() {
        int kind = source.takeRaw();
        if (kind == '=' || kind == '!') facts.looksAhead = true;
        if (kind == '=' || kind == '!' || kind == '>') return "(?" + (char) kind;
        if (kind == '<')
            return source.accept('=')    ? "(?<="
                    : source.accept('!') ? holdingInsidePairs("(?<!")
                                         : namedCapture();
        if (kind == '$' || kind == '@') throw source.error("Unknown group type");
        source.position--;
        while (flag() != 0) source.flags |= takeFlag();
        if (source.accept('-')) {
            while (flag() != 0) source.flags &= ~takeFlag();
        }
        int end = source.take();
        if (end != ')' && end != ':') throw source.error("Unknown inline modifier");
        return end == ':' ? "(?:" : null;
    }

    private String namedCapture() {
        String name = groupName();
        if (facts.groupNames == null) facts.groupNames = new HashMap<>();
        if (facts.groupNames.put(name, facts.groupCount + 1) != null)
            throw source.error("Named capturing group <" + name + "> is already defined");
        return capture();
    }

    private int flag() {
        switch (source.peek()) {
            case 'd': return Pattern.UNIX_LINES;
            case 'i': return Pattern.CASE_INSENSITIVE;
            case 'x': return Pattern.COMMENTS;
            case 'm': return Pattern.MULTILINE;
            case 's': return Pattern.DOTALL;
            case 'u': return Pattern.UNICODE_CASE;
            case 'U': return Pattern.UNICODE_CHARACTER_CLASS | Pattern.UNICODE_CASE;
            case 'c': throw source.unsupported("CANON_EQ");
            default: return 0;
        }
    }

    private int takeFlag() {
        int flag = flag();
        source.position++;
        return flag;
    }

    private void quantifier() {
        int point = source.peek();
        if (point != '*' && point != '+' && point != '?' && point != '{') return;
        output.append((char) source.take());
        if (point == '{') bounds();
        if (source.peek() == '?' || source.peek() == '+') output.append((char) source.take());
    }

    private void bounds() {
        if (!RegexSource.isDigit(source.raw(0))) {
            source.position++;
            throw source.error("Illegal repetition");
        }
        int least = count();
        int most = least;
        if (source.accept(',')) {
            output.append(',');
            if (RegexSource.isDigit(source.peek())) most = count();
        }
        if (source.take() != '}') throw source.error("Unclosed counted closure");
        if (most < least) throw source.error("Illegal repetition range");
        output.append('}');
    }

    private int count() {
        long count = 0;
        while (RegexSource.isDigit(source.peek())) {
            count = 10 * count + source.take() - '0';
            if (count > Integer.MAX_VALUE) throw source.error("Illegal repetition range");
        }
        output.append(count);
        return (int) count;
    }
}
