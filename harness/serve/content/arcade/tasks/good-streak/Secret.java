static long puzzle(int[] profits) {
    long best = 0;
    long streak = 0;
    for (int profit : profits) {
        streak += profit;
        if (streak < 0) streak = 0;
        if (streak > best) best = streak;
    }
    return best;
}
