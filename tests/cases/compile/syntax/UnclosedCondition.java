class Main {
    void run() {
        if (equals(null) {}
    }
}
