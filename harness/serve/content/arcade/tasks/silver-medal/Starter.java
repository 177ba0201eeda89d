static int puzzle(int[] scores) {
    // Where the secret throws an exception, yours must throw one of the same class.
    int best = Integer.MIN_VALUE;
    for (int score : scores) best = Math.max(best, score);
    return best;
}
