package java.io;

import java.util.Objects;

public class StringReader extends Reader {
    private String text;
    private int position;
    private int mark;

    public StringReader(String text) { this.text = Objects.requireNonNull(text); }

    private int remaining() throws IOException {
        if (text == null) throw new IOException("Stream closed");
        return text.length() - position;
    }

    public int read() throws IOException { return remaining() > 0 ? text.charAt(position++) : -1; }

    public int read(char[] chars, int offset, int count) throws IOException {
        int taken = Math.min(count, remaining());
        Objects.checkFromIndexSize(offset, count, chars.length);
        if (taken == 0) return count == 0 ? 0 : -1;
        text.getChars(position, position + taken, chars, offset);
        position += taken;
        return taken;
    }

    public long skip(long count) throws IOException {
        if (remaining() == 0) return 0;
        int moved = (int) Math.max(-position, Math.min(count, remaining()));
        position += moved;
        return moved;
    }

    public boolean ready() throws IOException { return remaining() >= 0; }

    public boolean markSupported() { return true; }

    public void mark(int readLimit) throws IOException {
        if (readLimit < 0) throw new IllegalArgumentException("Read-ahead limit < 0");
        remaining();
        mark = position;
    }

    public void reset() throws IOException {
        remaining();
        position = mark;
    }

    public void close() { text = null; }
}
