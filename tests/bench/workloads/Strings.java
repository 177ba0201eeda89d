class Strings {
    /* @Test(200000) */
    static int run(int size) {
        int total = 0;
        for (int i = 0; i < size; i++) {
            String line = "  The Quick brown fox " + i + " jumps over " + i % 7 + " lazy dogs ";
            StringBuilder reversed = new StringBuilder();
            for (String word : line.trim().toLowerCase().split(" "))
                reversed.append(new StringBuilder(word).reverse()).append(',');
            total += reversed.toString().replace("o", "00").indexOf("yzal") + line.substring(4).hashCode();
        }
        return total;
    }
}
