class Main {
    void run() {
        throw Error();
    }
}
