package java.io;

import java.util.Objects;

public class BufferedWriter extends Writer {
    private Writer out;
    private final StringBuilder held = new StringBuilder();
    private final int capacity;

    public BufferedWriter(Writer out) { this(out, 8192); }

    public BufferedWriter(Writer out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = out;
        capacity = size;
    }

    public void write(char[] chars, int offset, int count) throws IOException {
        requireOpen();
        Objects.checkFromIndexSize(offset, count, chars.length);
        if (count < capacity) {
            hold(new String(chars, offset, count));
        } else {
            drain();
            out.write(chars, offset, count);
        }
    }

    public void write(String text, int offset, int count) throws IOException {
        requireOpen();
        if (count > 0) hold(text.substring(offset, offset + count));
    }

    public void newLine() throws IOException { write("\n"); }

    private void hold(String text) throws IOException {
        int done = 0;
        for (int room = capacity - held.length(); text.length() - done >= room; room = capacity) {
            held.append(text.substring(done, done + room));
            done += room;
            drain();
        }
        held.append(text.substring(done));
    }

    private void drain() throws IOException {
        char[] chars = held.toString().toCharArray();
        if (chars.length > 0) out.write(chars, 0, chars.length);
        held.setLength(0);
    }

    private void requireOpen() throws IOException {
        if (out == null) throw new IOException("Stream closed");
    }

    public void flush() throws IOException {
        requireOpen();
        drain();
        out.flush();
    }

    public void close() throws IOException {
        if (out == null) return;
        try (Writer target = out) {
            drain();
        } finally {
            out = null;
        }
    }
}
