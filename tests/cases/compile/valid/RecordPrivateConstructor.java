class A {
    private record R(int n) {
        private R {}
    }
    record S(java.lang.String s) {
        S(String s) {
            this.s = s;
        }
        public boolean equals(S o) {
            return true;
        }
    }
}
