static String puzzle(String text) {
    StringBuilder squeezed = new StringBuilder();
    for (int start = 0, end = 0; start < text.length(); start = end) {
        while (end < text.length() && text.charAt(end) == text.charAt(start)) end++;
        if (end - start > 1) squeezed.append(end - start);
        squeezed.append(text.charAt(start));
    }
    return squeezed.toString();
}
