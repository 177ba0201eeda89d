package assay;

import java.util.regex.Pattern;

/** The named sets of Java's patterns, as the members of PCRE2 brackets. */
final class RegexProperties {
    static final String VERTICAL_SPACE = "\\n-\\r\\x85\\x{2028}\\x{2029}";

    private static final String CASED_LETTERS = "\\p{Lu}\\p{Ll}\\p{Lt}";
    private static final String CATEGORIES = " L Lu Ll Lt Lm Lo M Mn Mc Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po"
            + " S Sm Sc Sk So Z Zs Zl Zp C Cc Cf Co ";
    private static final String SCRIPTS =
            " LATIN GREEK CYRILLIC ARMENIAN HEBREW ARABIC DEVANAGARI THAI HANGUL HIRAGANA KATAKANA HAN ";

    private RegexProperties() {}

    /** The set that a backslash and this lower-case letter stand for, or null. */
    static String ofEscape(int letter, boolean unicode) {
        switch (letter) {
            case 'd': return unicode ? "\\p{Nd}" : "0-9";
            case 's': return unicode ? "\\p{White_Space}" : "\\t-\\r\\x20";
            case 'w': return unicode ? "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\x{200c}\\x{200d}" : "0-9A-Z_a-z";
            case 'h': return "\\t\\x20\\xa0\\x{1680}\\x{180e}\\x{2000}-\\x{200a}\\x{202f}\\x{205f}\\x{3000}";
            case 'v': return VERTICAL_SPACE;
            default: return null;
        }
    }

    /** Null if Java has no such name. */
    static String named(String name, RegexSource source) {
        boolean anyCase = source.has(Pattern.CASE_INSENSITIVE);
        String members = posix(name, anyCase);
        if (members != null && source.has(Pattern.UNICODE_CHARACTER_CLASS) && !name.equals("ASCII"))
            members = binary(name.toUpperCase(), anyCase);
        if (members == null) members = category(name.startsWith("Is") ? name.substring(2) : name, anyCase);
        if (members == null && name.startsWith("Is"))
            members = binary(name.substring(2).toUpperCase(), anyCase);
        if (members == null && name.startsWith("java")) members = characterTest(name.substring(4), anyCase);
        if (members == null && mightExist(name)) throw source.unsupported("\\p{" + name + "}");
        return members;
    }

    private static boolean mightExist(String name) {
        return name.startsWith("Is") || name.startsWith("In") || name.startsWith("java") || name.contains("=")
                || " Cn Cs LD L1 all ".contains(" " + name + " ") || posix(name, false) != null;
    }

    private static String posix(String name, boolean anyCase) {
        switch (name) {
            case "Lower": return anyCase ? "A-Za-z" : "a-z";
            case "Upper": return anyCase ? "A-Za-z" : "A-Z";
            case "ASCII": return "\\x00-\\x7f";
            case "Alpha": return "A-Za-z";
            case "Digit": return "0-9";
            case "Alnum": return "0-9A-Za-z";
            case "Punct": return "\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e";
            case "Graph": return "\\x21-\\x7e";
            case "Print": return "\\x20-\\x7e";
            case "Blank": return "\\t\\x20";
            case "Cntrl": return "\\x00-\\x1f\\x7f";
            case "XDigit": return "0-9A-Fa-f";
            case "Space": return ofEscape('s', false);
            default: return null;
        }
    }

    private static String category(String name, boolean anyCase) {
        if (name.equals("LC") || anyCase && (name.equals("Lu") || name.equals("Ll") || name.equals("Lt")))
            return CASED_LETTERS;
        return name.length() <= 2 && CATEGORIES.contains(" " + name + " ") ? "\\p{" + name + "}" : null;
    }

    private static String binary(String name, boolean anyCase) {
        switch (name) {
            case "ALPHABETIC":
            case "ALPHA": return "\\p{Alphabetic}";
            case "ALNUM": return "\\p{Alphabetic}\\p{Nd}";
            case "LETTER": return "\\p{L}";
            case "DIGIT": return "\\p{Nd}";
            case "LOWERCASE":
            case "LOWER": return anyCase ? "\\p{Cased}" : "\\p{Lowercase}";
            case "UPPERCASE":
            case "UPPER": return anyCase ? "\\p{Cased}" : "\\p{Uppercase}";
            case "PUNCTUATION":
            case "PUNCT": return "\\p{P}";
            case "CONTROL":
            case "CNTRL": return "\\p{Cc}";
            case "WHITE_SPACE":
            case "WHITESPACE":
            case "SPACE": return ofEscape('s', true);
            case "WORD": return ofEscape('w', true);
            default:
                return !name.contains(" ") && SCRIPTS.contains(" " + name + " ") ? "\\p{sc:" + name + "}"
                                                                                 : null;
        }
    }

    private static String characterTest(String name, boolean anyCase) {
        switch (name) {
            case "LowerCase":
            case "UpperCase":
            case "Alphabetic":
            case "Letter":
            case "Digit": return binary(name.toUpperCase(), anyCase);
            case "LetterOrDigit": return "\\p{L}\\p{Nd}";
            case "SpaceChar": return "\\p{Z}";
            case "Whitespace":
                return "\\t-\\r\\x1c-\\x20\\x{1680}\\x{2000}-\\x{2006}\\x{2008}-\\x{200a}"
                        + "\\x{2028}\\x{2029}\\x{205f}\\x{3000}";
            default: return null;
        }
    }
}
