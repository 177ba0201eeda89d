class Main {
    void run() {
        int n;
        if (!switch (1) {
            case 1 -> (n = 1) > 0;
            default -> false;
        }) n++;
    }
}
