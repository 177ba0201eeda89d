class Main {
    void run() {
        boolean b = "a".getClass() == Integer.class;
    }
}
