class Tag {
    final int id;
    Tag() { Tag.this.id = 1; }
}
