class Middle {
    // @Test(1, 2, 3)
    // @Explore @Points(2)
    // @Assume(first != second && second != third && first != third)
    static int middle(int first, int second, int third) {
        if (first < second == second < third) return second;
        return second < first == first < third ? first : third;
    }
}
