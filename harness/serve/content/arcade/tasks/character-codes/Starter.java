static int[] puzzle(String text) {
    // Type `text.` to see what a string can do.
    return new int[0];
}
