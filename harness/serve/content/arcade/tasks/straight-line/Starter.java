static int puzzle(int x) {
    // What does the secret give for 0? How much more for 1?
    return x;
}
