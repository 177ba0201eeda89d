class Main {
    void run() {
        int n;
        a: {
            if (hashCode() > 0) {
                n = 1;
                break a;
            }
            n = 2;
        }
        n++;
        final int m;
        try {
            m = 1;
        } finally {
            run();
        }
        Runnable r = () -> System.out.println(m);
    }
}
