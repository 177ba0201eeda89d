record R(final int n) {}
