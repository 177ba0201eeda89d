enum E {
    A;
    public E() {}
}
