class Main {
    void run() {
        system.out.println();
    }
}
