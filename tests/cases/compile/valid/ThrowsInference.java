class A {
    interface T<X extends Throwable> {
        void run() throws X;
    }
    static <X extends Throwable> void sneak(Throwable t) throws X {
        throw (X) t;
    }
    void f() {
        sneak(new Exception());
        A.<Error>sneak(null);
    }
}
