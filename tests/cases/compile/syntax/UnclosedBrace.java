class A {
    void f() {
        if (true) {}
        void g() {}
    }
