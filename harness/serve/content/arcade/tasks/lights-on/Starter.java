static int puzzle(int switches) {
    // Try writing a few of the inputs in binary.
    return switches;
}
