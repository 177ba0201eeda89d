enum E {
    A;
    int f() {
        int n;
        switch (this) {
            case A -> n = 1;
        }
        return n;
    }
}
