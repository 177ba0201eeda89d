enum E {
    A;
    E() {
        super();
    }
}
