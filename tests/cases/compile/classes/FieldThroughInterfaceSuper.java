interface Sized {
    int SIZE = 1;
}
class Mine implements Sized {
    int size = Sized.super.SIZE;
}
