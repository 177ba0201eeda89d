class Main {
    void run() {
        try {
            run();
        } catch (Exception e) {}
        catch (RuntimeException e) {}
    }
}
