class Main {
    void run() {
        string s = "";
    }
}
