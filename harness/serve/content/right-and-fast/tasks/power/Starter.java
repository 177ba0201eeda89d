static long power(long base, int exponent) {
    if (exponent == 0) return 1;
    return base * power(base, exponent - 1);
}
