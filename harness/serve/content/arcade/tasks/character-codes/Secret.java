static int[] puzzle(String text) {
    int[] codes = new int[text.length()];
    for (int index = 0; index < codes.length; index++) codes[index] = text.charAt(index);
    return codes;
}
