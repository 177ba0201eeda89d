class Main {
    void run() {
        switch (1L) {
            case 1:
        }
    }
}
