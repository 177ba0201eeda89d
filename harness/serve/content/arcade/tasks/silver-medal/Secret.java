static int puzzle(int[] scores) {
    int best = Integer.MIN_VALUE;
    for (int score : scores) best = Math.max(best, score);
    boolean found = false;
    int second = 0;
    for (int score : scores) {
        if (score < best && (!found || score > second)) {
            second = score;
            found = true;
        }
    }
    if (!found) throw new IllegalArgumentException("no runner-up");
    return second;
}
