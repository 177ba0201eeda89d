class A {
    final int n;
    Runnable r = () -> System.out.println(n);
    A() {
        n = 1;
    }
}
