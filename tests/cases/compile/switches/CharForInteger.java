class Main {
    void run() {
        switch ((Integer) 1) {
            case 'a':
        }
    }
}
