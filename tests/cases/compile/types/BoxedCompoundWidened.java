class Main {
    void run() {
        Double d = 1.0;
        Integer i = 1;
        i += d;
    }
}
