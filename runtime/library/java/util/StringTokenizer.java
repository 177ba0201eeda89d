package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final int length;
    private final boolean returnsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }

    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean returnsDelimiters) {
        this.text = text;
        this.length = text.length();
        this.delimiters = delimiters;
        this.returnsDelimiters = returnsDelimiters;
    }

    public boolean hasMoreTokens() { return tokenStart(position) < length; }

    public String nextToken() {
        int start = tokenStart(position);
        position = start;
        if (start == length) throw new NoSuchElementException();
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public boolean hasMoreElements() { return hasMoreTokens(); }

    public Object nextElement() { return nextToken(); }

    public int countTokens() {
        int count = 0;
        for (int start = tokenStart(position); start < length; start = tokenStart(tokenEnd(start))) count++;
        return count;
    }

    private int tokenStart(int from) { return returnsDelimiters ? from : skip(from, true); }

    private int tokenEnd(int start) {
        int end = skip(start, false);
        return end > start ? end : text.offsetByCodePoints(start, 1);
    }

    private int skip(int from, boolean overDelimiters) {
        int index = from;
        while (index < length) {
            int codePoint = text.codePointAt(index);
            if (delimiters.indexOf(codePoint) >= 0 != overDelimiters) break;
            index += codePoint > Character.MAX_VALUE ? 2 : 1;
        }
        return index;
    }
}
