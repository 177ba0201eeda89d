static String puzzle(String text) {
    return text;
}
