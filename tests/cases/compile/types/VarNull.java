class Main {
    void run() {
        var a = (null);
    }
}
