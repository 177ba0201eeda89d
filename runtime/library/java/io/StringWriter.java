package java.io;

import java.util.Objects;

public class StringWriter extends Writer {
    private final StringBuffer buffer = new StringBuffer();

    public StringWriter() {}

    public StringWriter(int initialSize) {
        if (initialSize < 0) throw new IllegalArgumentException("Negative buffer size");
    }

    public void write(int value) { buffer.append((char) value); }

    public void write(char[] chars, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, chars.length);
        buffer.append(chars, offset, count);
    }

    public void write(String text) { buffer.append(text); }

    public void write(String text, int offset, int count) { buffer.append(text, offset, offset + count); }

    public StringWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    public StringWriter append(CharSequence text, int start, int end) {
        return append(part(text, start, end));
    }

    public StringWriter append(char value) {
        write(value);
        return this;
    }

    public StringBuffer getBuffer() { return buffer; }

    public String toString() { return buffer.toString(); }

    public void flush() {}

    public void close() throws IOException {}
}
