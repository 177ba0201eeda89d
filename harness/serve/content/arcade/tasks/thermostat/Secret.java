static int puzzle(int wanted) {
    if (wanted < 16) return 16;
    if (wanted > 28) return 28;
    return wanted;
}
