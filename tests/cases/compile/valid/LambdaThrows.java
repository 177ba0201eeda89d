class A {
    interface T<X extends Exception> {
        void run() throws X;
    }
    <X extends Exception> void f(T<X> t) throws X {
        f(() -> {});
    }
}
