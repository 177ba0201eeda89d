static String puzzle(String note) {
    String coded = "";
    for (char letter : note.toCharArray()) {
        coded += letter;
    }
    return coded;
}
