class Main {
    void run() {
        Object o = 1;
        boolean b = o == 1;
    }
}
