class Main {
    void run() {
        boolean b = true and false;
    }
}
