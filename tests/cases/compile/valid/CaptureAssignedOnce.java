class Main {
    void run() {
        int n;
        if (hashCode() > 0) n = 1;
        else n = 2;
        Runnable r = () -> System.out.println(n);
        for (int i = 0; i < 2; i++) {
            int j;
            j = i;
            r = () -> System.out.println(j);
        }
    }
}
