package java.io;

public class BufferedOutputStream extends FilterOutputStream {
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private final int capacity;

    public BufferedOutputStream(OutputStream out) { this(out, 8192); }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        capacity = size;
    }

    public void write(int value) throws IOException {
        if (held.count >= capacity) drain();
        held.write(value);
    }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        if (count > capacity - held.count) drain();
        (count >= capacity ? out : held).write(bytes, offset, count);
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        if (held.count > 0) held.writeTo(out);
        held.reset();
    }
}
