record R(Object o) {
    void f() {
        switch (this) {
            case R(Object o) -> {}
            case R(String s) -> {}
        }
    }
}
