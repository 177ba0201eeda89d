class Main {
    void run() {
        int n;
        if (hashCode() > 0) n = 1;
        n++;
    }
}
