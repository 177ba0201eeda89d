class Search {
    static int f(int n) { return (n ^ n >>> 7) * 1234567 == (918273645 ^ 918273645 >>> 7) * 1234567 ? 1 : 0; }
}
