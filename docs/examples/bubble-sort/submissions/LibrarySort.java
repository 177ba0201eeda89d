import java.util.Arrays;

public class Bubble {
    public static void sort(int[] arr) {
        Arrays.sort(arr);
    }
}
