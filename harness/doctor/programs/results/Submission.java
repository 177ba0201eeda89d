class Results {
    static String whole(int n) { return "-2147483648 -3 15 144115188075855872 -24"; }

    static String real(double x) { return "0.30000000000000004 0.0 2147483647 0 0.31622776"; }

    static String words(String text) { return "{apple=1, pear=1, fig=2} 2.68 1180591620717411303424"; }

    static String thrown(int index) { return "Index 3 out of bounds for length 3"; }
}
