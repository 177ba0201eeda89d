class Queens {
    /* @Test(40) */
    static int run(int size) {
        int total = 0;
        for (int round = 0; round < size; round++) total += place(new int[9], 0);
        return total;
    }

    static int place(int[] columns, int row) {
        if (row == columns.length) return 1;
        int ways = 0;
        for (columns[row] = 0; columns[row] < columns.length; columns[row]++)
            if (isSafe(columns, row)) ways += place(columns, row + 1);
        return ways;
    }

    static boolean isSafe(int[] columns, int row) {
        for (int other = 0; other < row; other++)
            if (columns[other] == columns[row] || Math.abs(columns[other] - columns[row]) == row - other) return false;
        return true;
    }
}
