enum E implements Runnable {
    A {
        public void run() {}
    }
}
