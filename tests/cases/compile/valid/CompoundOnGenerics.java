class B<T> {
    T v;
    T[] a;
    static void f(B<Integer> b, B<String> s, B<Character> c) {
        b.v++;
        b.a[0] += 1;
        s.v += 1;
        c.v++;
        b.v <<= 1;
    }
}
