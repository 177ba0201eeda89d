sealed interface S {}
record A() implements S {
    <T extends S & Runnable> int f(T t) {
        return switch (t) {
            case B b -> 1;
        };
    }
}
record B() implements S, Runnable {
    public void run() {}
}
