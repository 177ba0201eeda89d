public class Halving {
    public int search(int[] sorted, int key) {
        int first = 0, last = sorted.length - 1;
        while (first <= last) {
            int probe = (first + last) >>> 1;
            if (key < sorted[probe]) last = probe - 1;
            else if (key > sorted[probe]) first = probe + 1;
            else return probe;
        }
        return -1;
    }
}
