class Main {
    void run() {
        byte b = 'a';
        char c = 65;
        final int k = 1;
        short s = k;
        s = true ? k : 2;
        Short t = 1;
        c += 1.5;
        b >>>= 1L;
        long l = 0x7fff_ffffL + 0b1 + 017;
        float f = 0x1p3f;
        switch (c) {
            case 1: case k + 1:
        }
    }
}
