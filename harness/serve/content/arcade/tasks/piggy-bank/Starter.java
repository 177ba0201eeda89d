static int[] puzzle(int[] coins) {
    int[] diary = new int[coins.length];
    for (int day = 0; day < coins.length; day++) {
        diary[day] = coins[day];
    }
    return diary;
}
