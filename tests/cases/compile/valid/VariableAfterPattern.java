class Main {
    void run() {
        switch ((Object) 1) {
            case String s: int n = 1;
            break;
            default: n = 2;
        }
    }
}
