class Main {
    void run() {
        int count = 1;
        cuont++;
    }
}
