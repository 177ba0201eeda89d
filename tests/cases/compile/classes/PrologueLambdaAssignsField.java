class Tag {
    int id;
    Tag() {
        Runnable set = () -> id = 1;
        super();
    }
}
