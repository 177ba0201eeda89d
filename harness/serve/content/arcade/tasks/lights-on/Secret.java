static int puzzle(int switches) {
    int count = 0;
    for (; switches != 0; switches >>>= 1) count += switches & 1;
    return count;
}
