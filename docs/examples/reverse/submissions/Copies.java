public class Reverse {
    public static void reverse(int[] a) {
        int[] copy = a.clone();
        for (int i = 0; i < a.length; i++) {
            a[i] = copy[a.length - 1 - i];
        }
    }
}
