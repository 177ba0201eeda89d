public class Typo {
    static int search(int[] values, int wanted) {
        int index = values.lenght - 1;
        while (index >= 0 && values[index] != wanted) index--;
        return index;
    }
}
