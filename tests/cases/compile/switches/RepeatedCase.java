class Main {
    void run() {
        switch (1) {
            case 1: case 1:
        }
    }
}
