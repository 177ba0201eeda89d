package java.io;

import assay.Encodings;
import assay.TextEncoder;
import java.nio.charset.Charset;
import java.util.Objects;

/** Holds back as many bytes as the JDK does, so a program that forgets to flush loses its output here too. */
public class OutputStreamWriter extends Writer {
    private static final int CAPACITY = 8192;

    private OutputStream out;
    private final TextEncoder encoder;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();

    public OutputStreamWriter(OutputStream out) { this(out, charsetOf(out)); }

    public OutputStreamWriter(OutputStream out, String charsetName) throws UnsupportedEncodingException {
        this(out, Encodings.named(charsetName));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        super(out);
        this.out = out;
        encoder = new TextEncoder(Objects.requireNonNull(charset, "charset"));
    }

    static Charset charsetOf(OutputStream out) {
        return out instanceof PrintStream ? ((PrintStream) out).charset() : Charset.defaultCharset();
    }

    public void write(char[] chars, int offset, int count) throws IOException {
        requireOpen();
        if ((offset | count) < 0 || count > chars.length - offset) throw new IndexOutOfBoundsException();
        byte[] bytes = encoder.encode(new String(chars, offset, count));
        for (int done = 0; done < bytes.length;) {
            if (held.count == CAPACITY) drain();
            int taken = Math.min(bytes.length - done, CAPACITY - held.count);
            held.write(bytes, done, taken);
            done += taken;
        }
    }

    private void drain() throws IOException {
        if (held.count > 0) held.writeTo(out);
        held.reset();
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
        try (OutputStream target = out) {
            held.writeBytes(encoder.finish());
            drain();
            target.flush();
        } finally {
            out = null;
        }
    }
}
