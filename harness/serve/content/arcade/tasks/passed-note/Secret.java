static String puzzle(String note) {
    char[] letters = note.toCharArray();
    for (int index = 0; index < letters.length; index++) {
        char letter = letters[index];
        if (letter >= 'a' && letter <= 'z') letters[index] = (char) ('a' + (letter - 'a' + 3) % 26);
        if (letter >= 'A' && letter <= 'Z') letters[index] = (char) ('A' + (letter - 'A' + 3) % 26);
    }
    return new String(letters);
}
