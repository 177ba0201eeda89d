public class FormatText {
    public static void main(String[] args) {
        System.out.println(String.format(
                "[%s] [%8s] [%-8s] [%.2s] [%S] [%s]", "one", "two", "three", "four", "five", null));
        System.out.println(String.format("%b %b %B %c %c %h %5%%n", null, "x", false, 'x', 0x41, "hi"));
        System.out.println("%2$s %1$s %<s %s %s".formatted("a", "b"));
    }
}
