static int search(int[] values, int wanted) {
    for (int index = 0; index < values.length; index++) {
        if (values[index] == wanted) return index;
    }
    return -1;
}
