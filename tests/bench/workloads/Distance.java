class Distance {
    /* @Test(100) */
    static int run(int size) {
        int total = 0;
        for (int round = 0; round < size; round++)
            total += distance("kitten".repeat(70) + round, round + "sitting".repeat(60));
        return total;
    }

    static int distance(String from, String to) {
        int[][] table = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++)
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) table[i][j] = i + j;
                else if (from.charAt(i - 1) == to.charAt(j - 1)) table[i][j] = table[i - 1][j - 1];
                else table[i][j] = 1 + Math.min(table[i - 1][j - 1], Math.min(table[i - 1][j], table[i][j - 1]));
            }
        return table[from.length()][to.length()];
    }
}
