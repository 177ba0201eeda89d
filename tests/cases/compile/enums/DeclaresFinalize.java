enum Move {
    ROCK;
    void finalize() {}
}
