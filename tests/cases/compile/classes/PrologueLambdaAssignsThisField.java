class Tag {
    int id;
    Tag() {
        Runnable set = () -> this.id = 1;
        super();
    }
}
