class A {
    @Override public String tostring() {
        return "";
    }
}
