static int puzzle(String text) {
    int depth = 0;
    int deepest = 0;
    for (int index = 0; index < text.length(); index++) {
        if (text.charAt(index) == '(') depth++;
        if (text.charAt(index) == ')') depth--;
        if (depth < 0) return -1;
        if (depth > deepest) deepest = depth;
    }
    return depth == 0 ? deepest : -1;
}
