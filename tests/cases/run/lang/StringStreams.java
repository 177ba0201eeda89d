public class StringStreams {
    public static void main(String[] args) {
        System.out.println(
                "hello".chars().sum() + " " + new StringBuilder("hello").chars().distinct().count());
        System.out.println("a\ud83d\ude00".codePoints().boxed().toList());
        System.out.println("one\n\ntwo\r\n".lines().toList());
    }
}
