class Main {
    void run() {
        switch ((Object) 1) {
            case String s: run();
            case Integer i: break;
            default:
        }
    }
}
