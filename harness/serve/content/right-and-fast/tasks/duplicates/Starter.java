static boolean hasDuplicate(int[] values) {
    for (int one = 0; one < values.length; one++) {
        for (int other = 0; other < one; other++) {
            if (values[one] == values[other]) return true;
        }
    }
    return false;
}
