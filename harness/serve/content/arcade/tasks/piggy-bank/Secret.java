static int[] puzzle(int[] coins) {
    int[] totals = new int[coins.length];
    int total = 0;
    for (int day = 0; day < coins.length; day++) {
        total += coins[day];
        totals[day] = total;
    }
    return totals;
}
