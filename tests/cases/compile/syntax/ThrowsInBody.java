class Main {
    void run() {
        throws new Error();
    }
}
