package assay;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A cursor over the code points of a pattern, which also reads the escapes that stand for one character. */
final class RegexSource {
    static final int END = -1;

    private final String pattern;
    private final int[] points;
    private int length;

    /** Goes past the length when END is taken, as the index in the JDK's messages does. */
    int position;
    int flags;

    RegexSource(String pattern, int flags) {
        this.pattern = pattern;
        this.flags = flags;
        String text = has(Pattern.LITERAL) ? pattern : withoutQuotations(pattern);
        points = new int[text.length()];
        for (int index = 0; index<text.length(); index += points[length++]> 0xffff ? 2 : 1)
            points[length] = text.codePointAt(index);
    }

    /** Rewrites each \Q...\E with single escapes. */
    private static String withoutQuotations(String pattern) {
        if (!pattern.contains("\\Q")) return pattern;
        StringBuilder plain = new StringBuilder();
        int quoteStart = -1;
        for (int index = 0; index < pattern.length(); index++) {
            char unit = pattern.charAt(index);
            if (pattern.startsWith(quoteStart < 0 ? "\\Q" : "\\E", index)) {
                index++;
                quoteStart = quoteStart < 0 ? index + 1 : -1;
            } else if (quoteStart < 0) {
                plain.append(unit);
                if (unit == '\\' && ++index < pattern.length()) plain.append(pattern.charAt(index));
            } else {
                // A leading digit must not lengthen an escape that comes before the quotation.
                if (isDigit(unit) && index == quoteStart) plain.append("\\x3");
                if (unit < 0x80 && !isLetter(unit) && !isDigit(unit)) plain.append('\\');
                plain.append(unit);
            }
        }
        return plain.toString();
    }

    static boolean isDigit(int point) { return point >= '0' && point <= '9'; }

    static boolean isLetter(int point) { return (point | 0x20) >= 'a' && (point | 0x20) <= 'z'; }

    boolean has(int flag) { return (flags & flag) != 0; }

    /** Looks ahead without passing over comments. */
    int raw(int distance) { return position + distance < length ? points[position + distance] : END; }

    int takeRaw() { return position++ < length ? points[position - 1] : END; }

    int peek() {
        if ((flags & Pattern.COMMENTS) != 0) skipComments();
        return position < length ? points[position] : END;
    }

    int take() {
        int point = peek();
        position++;
        return point;
    }

    boolean accept(int point) {
        if (peek() != point) return false;
        position++;
        return true;
    }

    private void skipComments() {
        boolean inComment = false;
        for (; position < length; position++) {
            int point = points[position];
            if (point == '#') inComment = true;
            if (point == '\n'
                    || !has(Pattern.UNIX_LINES) && (point == '\r' || point == 0x85 || (point | 1) == 0x2029))
                inComment = false;
            if (!inComment && point != ' ' && (point < '\t' || point > '\r')) return;
        }
    }

    /** An error at the character last taken. */
    PatternSyntaxException error(String description) {
        return new PatternSyntaxException(description, pattern, position - 1);
    }

    Error unsupported(String construct) {
        return Machine.unsupported(construct + " in a regular expression");
    }

    /** The character that a backslash and the letter just taken stand for. */
    int escapedCharacter(int letter) {
        switch (letter) {
            case 'a': return 7;
            case 'e': return 27;
            case 'f': return '\f';
            case 'n': return '\n';
            case 'r': return '\r';
            case 't': return '\t';
            case '0': return octal();
            case 'x': return hexadecimal();
            case 'u': return unicode();
            case 'c': return control();
            case 'N': throw unsupported("a character name");
            default:
                if (isLetter(letter) || isDigit(letter)) throw error("Illegal/unsupported escape sequence");
                return letter;
        }
    }

    private static int digit(int point, int radix) {
        return point > 0 && point < 0x80 ? Character.digit(point, radix) : -1;
    }

    private int octal() {
        int value = digit(take(), 8);
        if (value < 0) throw error("Illegal octal escape sequence");
        for (int more = value <= 3 ? 2 : 1; more > 0 && digit(peek(), 8) >= 0; more--)
            value = 8 * value + digit(take(), 8);
        return value;
    }

    private int fixedHexadecimal(int count, String complaint) {
        int value = 0;
        while (count-- > 0) {
            int next = digit(take(), 16);
            if (next < 0) throw error(complaint);
            value = 16 * value + next;
        }
        return value;
    }

    private int hexadecimal() {
        if (peek() != '{' || digit(raw(1), 16) < 0)
            return fixedHexadecimal(2, "Illegal hexadecimal escape sequence");
        position++;
        int value = 0;
        for (int point = take(); point != '}'; point = take()) {
            if (digit(point, 16) < 0) throw error("Unclosed hexadecimal escape sequence");
            value = 16 * value + digit(point, 16);
            if (value > 0x10ffff) throw error("Hexadecimal codepoint is too big");
        }
        return value;
    }

    private int codeUnit() { return fixedHexadecimal(4, "Illegal Unicode escape sequence"); }

    private int unicode() {
        char first = (char) codeUnit();
        if (!Character.isHighSurrogate(first) || raw(0) != '\\' || raw(1) != 'u') return first;
        position += 2;
        char second = (char) codeUnit();
        if (Character.isLowSurrogate(second)) return Character.toCodePoint(first, second);
        position -= 6;
        return first;
    }

    private int control() {
        if (raw(0) == END) throw error("Illegal control escape sequence");
        return take() ^ 64;
    }
}
