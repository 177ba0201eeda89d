class Search {
    // @Explore
    static int f(int n) { return 0; }
}
