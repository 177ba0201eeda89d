package java.io;

import assay.Encodings;
import assay.Machine;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() { this(32); }

    public ByteArrayOutputStream(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new byte[size];
    }

    public void write(int value) {
        if (count == buf.length) grow(1);
        buf[count++] = (byte) value;
    }

    public void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length > buf.length - count) grow(length);
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    private void grow(int extra) { buf = Arrays.copyOf(buf, count + Math.max(count, extra)); }

    public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

    public void writeTo(OutputStream target) throws IOException { target.write(buf, 0, count); }

    public void reset() { count = 0; }

    public byte[] toByteArray() { return Arrays.copyOf(buf, count); }

    public int size() { return count; }

    public String toString() { return toString(Charset.defaultCharset()); }

    public String toString(String charsetName) throws UnsupportedEncodingException {
        return toString(Encodings.named(charsetName));
    }

    public String toString(Charset charset) { return Encodings.decode(buf, 0, count, charset); }

    public String toString(int highByte) { throw Machine.unsupported("ByteArrayOutputStream.toString(int)"); }
}
