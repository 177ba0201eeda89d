static long puzzle(int[] profits) {
    long total = 0;
    for (int profit : profits) total += profit;
    return total;
}
