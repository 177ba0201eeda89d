class Main {
    void run() {
        switch ((Object) 1) {
            case String s: case Integer i: break;
            default:
        }
    }
}
