enum E {
    A;
    Object o = new E();
}
