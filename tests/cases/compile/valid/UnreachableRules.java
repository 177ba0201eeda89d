class A {
    int f() {
        do {
            return 1;
        } while (true);
    }
    int g() {
        for (;;) {
            try {
                break;
            } finally {
                return 1;
            }
        }
    }
    int h() {
        if (false) return 1;
        l: while (true) {
            continue l;
        }
    }
}
