import java.util.Arrays;

public class StringPatterns {
    public static void main(String[] args) {
        System.out.println(Arrays.toString(" one  two".split("\\s+")) + Arrays.toString("abc".split("")));
        System.out.println("a1b22".replaceAll("[0-9]+", "<$0>") + "a1b22".replaceFirst("\\d", "")
                + "2024".matches("\\d{4}"));
    }
}
