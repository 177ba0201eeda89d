import java.util.regex.*;

public class Constructs {
    static final String TEXT = "Ab_1 c-d,\u00c9\u00e9 aab\r\n22.5 \ud83d\ude00\n";
    static final String[] PATTERNS = {"[a-z&&[^aeiou]]", "[a-b[1-2]]+", "[^a[b]\\s]+", "[\\w-.]+",
            "\\p{Punct}", "\\p{Lu}", "\\P{L}+", "\\p{IsAlphabetic}+", "(?i)a+b", "(?i)\u00e9", "(?iu)\u00e9",
            "(?U)\\w+", "\\b", ".+", "(?s).{9}", "$", "(?m)^", "(?m)$", "\\R", "(.)\\1", "(?<x>\\d)\\k<x>",
            "\\2|c", "(?<=\\d)\\.(?=\\d)", "a*+a", "a+?", "(?>a|aa)b", "\\Q2.\\E", "\\x41\\u0062\\0137",
            "(?x) a a # twice", "[^\\x00-\\x7f]", "a|"};

    public static void main(String[] arguments) {
        for (String pattern : PATTERNS) {
            String marked = Pattern.compile(pattern).matcher(TEXT).replaceAll("<$0>");
            System.out.println(pattern + "  " + marked.replace("\r", "\\r").replace("\n", "\\n"));
        }
        System.out.println("abcdefg".replaceAll("(?<=\\G.{3})", "|") + " "
                + "ab b".replaceAll("(?<!a)b", "!"));
        System.out.println(Pattern.matches("a|ab", "ab") + " " + Pattern.matches("a|", "b") + " "
                + Pattern.matches(".", "\ud83d"));
        System.out.println(Pattern.compile("a.", Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                                   .matcher("ab A.")
                                   .replaceAll("!"));
    }
}
