package java.io;

import java.util.Objects;

public abstract class OutputStream implements Closeable, Flushable {
    public OutputStream() {}

    public abstract void write(int value) throws IOException;

    public void write(byte[] bytes) throws IOException { write(bytes, 0, bytes.length); }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        for (int index = 0; index < count; index++) write(bytes[offset + index]);
    }

    public void flush() throws IOException {}

    public void close() throws IOException {}
}
