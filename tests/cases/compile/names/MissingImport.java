class Main {
    void run() {
        ArrayList<String> a = null;
    }
}
