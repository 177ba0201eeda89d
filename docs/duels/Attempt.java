class Attempt {
    static int middle(int first, int second, int third) {
        if (first < second && second < third) return second;
        if (second < first && first < third) return first;
        return third;
    }
}
