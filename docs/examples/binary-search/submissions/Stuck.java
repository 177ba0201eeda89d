public class Stuck {
    static int search(int[] values, int wanted) {
        int low = 0, high = values.length - 1;
        while (low <= high) {
            int middle = (low + high) / 2;
            if (values[middle] == wanted) return middle;
            if (values[middle] < wanted) low = middle;
            else high = middle - 1;
        }
        return -1;
    }
}
