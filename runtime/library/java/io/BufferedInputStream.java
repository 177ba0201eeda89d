package java.io;

import java.util.Arrays;

public class BufferedInputStream extends FilterInputStream {
    private static final int CHUNK = 512;

    private byte[] buffer;
    private int position;
    private int limit;
    private int mark = -1;
    private int markLimit;
    private boolean isClosed;

    public BufferedInputStream(InputStream in) { super(in); }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        markLimit = size;
    }

    public int read() throws IOException {
        return position < limit || fill() ? buffer[position++] & 0xff : -1;
    }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        InputStream source = source();
        if ((offset | count) < 0 || count > bytes.length - offset) throw new IndexOutOfBoundsException();
        if (count == 0) return 0;
        int done = 0;
        do {
            int received = readOnce(bytes, offset + done, count - done);
            if (received <= 0) return done == 0 ? received : done;
            done += received;
        } while (done < count && source.available() > 0);
        return done;
    }

    private int readOnce(byte[] bytes, int offset, int count) throws IOException {
        if (position == limit) {
            if (mark < 0 && count >= CHUNK / 2) return in.read(bytes, offset, count);
            if (!fill()) return -1;
        }
        int taken = Math.min(count, limit - position);
        System.arraycopy(buffer, position, bytes, offset, taken);
        position += taken;
        return taken;
    }

    private boolean fill() throws IOException {
        InputStream source = source();
        if (buffer == null) buffer = new byte[CHUNK];
        if (mark < 0 || position - mark >= Math.max(markLimit, 8192)) {
            mark = -1;
            position = limit = 0;
        } else if (limit == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * limit);
        }
        limit += Math.max(0, source.read(buffer, limit, buffer.length - limit));
        return position < limit;
    }

    private InputStream source() throws IOException {
        if (in == null) throw new IOException("Stream closed");
        return in;
    }

    public long skip(long count) throws IOException {
        if (count <= 0 && !isClosed) return 0;
        int most = (int) Math.max(0, Math.min(count, 8192));
        return Math.max(0, read(new byte[most], 0, most));
    }

    public int available() throws IOException { return limit - position + source().available(); }

    public void mark(int readLimit) {
        mark = position;
        markLimit = Math.max(markLimit, readLimit);
    }

    public void reset() throws IOException {
        source();
        if (mark < 0) throw new IOException("Resetting to invalid mark");
        position = mark;
    }

    public boolean markSupported() { return true; }

    public void close() throws IOException {
        InputStream source = in;
        in = null;
        isClosed = true;
        position = limit;
        if (source != null) source.close();
    }
}
