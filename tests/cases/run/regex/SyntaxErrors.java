import java.util.regex.*;

public class SyntaxErrors {
    static final String[] PATTERNS = {"(", "(a", "a)", ")", "ab)c", "[", "[a", "[^", "[]", "[a-", "[z-a]",
            "[a-\\d]", "*", "+a", "?", "a**", "a|*", "(*)", "(?", "(?a)", "(?i", "(?i-", "(?<", "(?<1>a)",
            "(?<a b>a)", "(?<a>x)(?<a>y)", "(?P<a>x)", "(?#a)", "(?$)", "{", "a{", "a{x}", "a{,2}", "a{1",
            "a{1,", "a{1,x}", "a{2,1}", "a{99999999999}", "\\", "a\\", "[\\", "\\y", "a\\Eb", "[\\b]",
            "[\\1]", "\\0", "\\08", "\\x", "\\x1", "\\xg1", "\\x{", "\\x{1", "\\x{110000}", "\\u12",
            "\\u12g4", "\\c", "\\k", "\\ka", "\\k<a>", "\\k<a", "\\p{", "\\p{}", "\\p{L", "\\p{Letters}",
            "\\pQ", "[&&]", "\\Qa(\\E(", "\\Qa\\E[z-a]", "a\t(b", "\\g"};

    public static void main(String[] arguments) {
        for (String pattern : PATTERNS) {
            try {
                System.out.println(Pattern.compile(pattern) + " compiles");
            } catch (PatternSyntaxException error) {
                System.out.println(
                        error.getPattern() + " " + error.getIndex() + " " + error.getDescription());
            }
        }
        for (String pattern : new String[] {"a(b", "+", "a\t[z-a]", ")"}) {
            try {
                "text".split(pattern);
                Pattern.compile(pattern);
            } catch (IllegalArgumentException error) {
                System.out.println(error.getMessage());
            }
        }
    }
}
