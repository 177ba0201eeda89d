static int puzzle(int value) {
    int size = value < 0 ? -value : value;
    assert size >= 0 : "the size is " + size;
    return size;
}
