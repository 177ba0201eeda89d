package java.io;

import java.util.List;
import java.util.Objects;

public abstract class Reader implements Readable, Closeable {
    protected Reader() {}

    protected Reader(Object lock) { Objects.requireNonNull(lock); }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) == -1 ? -1 : one[0];
    }

    public int read(char[] chars) throws IOException { return read(chars, 0, chars.length); }

    public abstract int read(char[] chars, int offset, int count) throws IOException;

    public String readAllAsString() throws IOException {
        StringWriter collected = new StringWriter();
        transferTo(collected);
        return collected.toString();
    }

    public List<String> readAllLines() throws IOException {
        return new BufferedReader(this).lines().toList();
    }

    public long skip(long count) throws IOException {
        if (count < 0) throw new IllegalArgumentException("skip value is negative");
        return copy(null, count);
    }

    public boolean ready() throws IOException { return false; }

    public boolean markSupported() { return false; }

    public void mark(int readLimit) throws IOException { throw new IOException("mark() not supported"); }

    public void reset() throws IOException { throw new IOException("reset() not supported"); }

    public abstract void close() throws IOException;

    public long transferTo(Writer target) throws IOException {
        return copy(Objects.requireNonNull(target, "out"), Long.MAX_VALUE);
    }

    private long copy(Writer target, long most) throws IOException {
        char[] chunk = new char[256];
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
