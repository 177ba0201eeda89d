import java.util.List;

public class StringEdits {
    public static void main(String[] args) {
        String text = "  Hello, World \t";
        System.out.println("[" + text.trim() + "][" + text.stripLeading() + "][" + text.stripTrailing() + "]"
                + " \n".isBlank());
        System.out.println(text.substring(2, 7) + text.substring(9).toUpperCase() + text.toLowerCase());
        System.out.println(text.replace('l', 'L') + text.replace("lo", "p") + "abc".replace("", "-")
                + "aaa".replace("aa", "b"));
        System.out.println("ab".repeat(5) + "ab".repeat(0) + "ab".concat("cd"));
        System.out.println(String.join("-", "a", null, "c") + String.join(", ", List.of("x", "y")));
        System.out.println(String.valueOf(new char[] {'a', 'b', 'c'}, 1, 2) + String.valueOf((Object) null)
                + String.valueOf(1.5f));
        System.out.println(
                "one\r\n  two\n".indent(2) + "   one\n two".indent(-2) + "   one\n     two".stripIndent());
        printFailure(() -> text.substring(3, 2));
        printFailure(() -> text.substring(99));
        printFailure(() -> text.repeat(-1));
        printFailure(() -> new String(new char[2], 1, 4));
    }

    static void printFailure(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException failure) {
            System.out.println(failure);
        }
    }
}
