class Main {
    void run() {
        int n = 0;
        n++;
        Runnable r = () -> System.out.println(n);
    }
}
