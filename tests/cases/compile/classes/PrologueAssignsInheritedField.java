class Base {
    int id;
}
class Tag extends Base {
    Tag() {
        this.id = 2;
        super();
    }
}
