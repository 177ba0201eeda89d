public class FoldedSurrogates {
    public static void main(String[] arguments) {
        String[] texts = {"a", "\u0100", "\ud83d\ude00", "\ud801\udc00", "\ud801\udc28", "A\ud83d\ude00"};
        for (String left : texts)
            for (String right : texts) System.out.println(left.compareToIgnoreCase(right));
    }
}
