import java.util.Arrays;

public class StringSplit {
    public static void main(String[] args) {
        for (String text : new String[] {"a,b,,c,,", ",a", ",,", "", "abc"}) {
            for (int limit : new int[] {0, -1, 1, 2, 5}) {
                String[] pieces = text.split(",", limit);
                System.out.println(pieces.length + " " + Arrays.toString(pieces));
            }
        }
        System.out.println(Arrays.toString("1.2.3".split("\\.")) + "1.2.3".split(".").length);
    }
}
