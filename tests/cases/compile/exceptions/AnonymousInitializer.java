class Main {
    void run() {
        Object o = new Object() {
            {
                if (true) throw new Exception();
            }
        };
    }
}
