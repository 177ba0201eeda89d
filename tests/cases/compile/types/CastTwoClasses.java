class Main {
    void run() {
        Object o = (String & Integer) null;
    }
}
