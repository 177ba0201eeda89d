class Main {
    void run() {
        switch (1) {
            case 1: class L {}
            break;
            default: class L {}
        }
    }
}
