package java.io;

import java.util.Arrays;
import java.util.Objects;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;
    protected int mark;
    protected int count;

    public ByteArrayInputStream(byte[] bytes) { this(bytes, 0, bytes.length); }

    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        pos = mark = offset;
        count = Math.min(offset + length, bytes.length);
    }

    public int read() { return pos < count ? buf[pos++] & 0xff : -1; }

    public int read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (pos >= count) return -1;
        int taken = Math.min(length, count - pos);
        System.arraycopy(buf, pos, bytes, offset, taken);
        pos += taken;
        return taken;
    }

    public byte[] readAllBytes() {
        byte[] rest = Arrays.copyOfRange(buf, pos, count);
        pos = count;
        return rest;
    }

    public int readNBytes(byte[] bytes, int offset, int length) {
        return Math.max(0, read(bytes, offset, length));
    }

    public long skip(long length) {
        int skipped = (int) Math.max(0, Math.min(length, count - pos));
        pos += skipped;
        return skipped;
    }

    public int available() { return count - pos; }

    public boolean markSupported() { return true; }

    public void mark(int readLimit) { mark = pos; }

    public void reset() { pos = mark; }
}
