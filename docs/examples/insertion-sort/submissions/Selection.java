public class Selection {
    static void sort(int[] values) {
        for (int start = 0; start < values.length - 1; start++) {
            int smallest = start;
            for (int other = start + 1; other < values.length; other++) {
                if (values[other] < values[smallest]) smallest = other;
            }
            int first = values[start];
            values[start] = values[smallest];
            values[smallest] = first;
        }
    }
}
