interface A {
    private class B {}
}
