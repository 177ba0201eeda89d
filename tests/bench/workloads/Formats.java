class Formats {
    /* @Test(100000) */
    static long run(int size) {
        long total = 0;
        for (int i = 0; i < size; i++) {
            total += String.format("%5d %-8s %.2f", i, "row", i / 7.0).length();
            total += (long) Double.parseDouble("" + i / 3.0) + Integer.parseInt("" + i);
        }
        return total;
    }
}
