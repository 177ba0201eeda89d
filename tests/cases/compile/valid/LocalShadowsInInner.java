class Main {
    void run() {
        int n = 1;
        new Object() {
            void f(int n) {}
        };
    }
}
