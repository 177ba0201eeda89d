class Tag {
    final int id;
    Object copy = new Object() { int number = id; };
    Tag() { id = 1; }
}
