package java.io;

import java.util.Objects;

public abstract class Writer implements Appendable, Closeable, Flushable {
    protected Writer() {}

    protected Writer(Object lock) { Objects.requireNonNull(lock); }

    public void write(int value) throws IOException { write(new char[] {(char) value}, 0, 1); }

    public void write(char[] chars) throws IOException { write(chars, 0, chars.length); }

    public abstract void write(char[] chars, int offset, int count) throws IOException;

    public void write(String text) throws IOException { write(text, 0, text.length()); }

    public void write(String text, int offset, int count) throws IOException {
        write(text.substring(offset, offset + count).toCharArray(), 0, count);
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append(part(text, start, end));
    }

    static CharSequence part(CharSequence text, int start, int end) {
        return (text == null ? "null" : text).subSequence(start, end);
    }

    public Writer append(char value) throws IOException {
        write(value);
        return this;
    }

    public abstract void flush() throws IOException;

    public abstract void close() throws IOException;
}
