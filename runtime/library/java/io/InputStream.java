package java.io;

import java.util.Objects;

public abstract class InputStream implements Closeable {
    public InputStream() {}

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        for (int done = 0; done < count; done++) {
            int next;
            try {
                next = read();
            } catch (IOException failure) {
                if (done == 0) throw failure;
                return done;
            }
            if (next == -1) return done == 0 ? -1 : done;
            bytes[offset + done] = (byte) next;
        }
        return count;
    }

    public byte[] readAllBytes() throws IOException { return readNBytes(Integer.MAX_VALUE); }

    public byte[] readNBytes(int count) throws IOException {
        if (count < 0) throw new IllegalArgumentException("len < 0");
        ByteArrayOutputStream collected = new ByteArrayOutputStream();
        copy(collected, count);
        return collected.toByteArray();
    }

    public int readNBytes(byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        int done = 0;
        while (done < count) {
            int received = read(bytes, offset + done, count - done);
            if (received < 0) break;
            done += received;
        }
        return done;
    }

    public long skip(long count) throws IOException { return copy(null, count); }

    public int available() throws IOException { return 0; }

    public void close() throws IOException {}

    public void mark(int readLimit) {}

    public void reset() throws IOException { throw new IOException("mark/reset not supported"); }

    public boolean markSupported() { return false; }

    public long transferTo(OutputStream target) throws IOException {
        return copy(Objects.requireNonNull(target, "out"), Long.MAX_VALUE);
    }

    private long copy(OutputStream target, long most) throws IOException {
        byte[] chunk = new byte[512];
        long done = 0;
        while (done < most) {
            int received = read(chunk, 0, (int) Math.min(chunk.length, most - done));
            if (received < 0) break;
            if (target != null) target.write(chunk, 0, received);
            done += received;
        }
        return done;
    }
}
