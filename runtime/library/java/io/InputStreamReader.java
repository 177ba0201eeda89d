package java.io;

import assay.Encodings;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Asks its stream for bytes only when it has no character to give, so it never reads ahead of a terminal. */
public class InputStreamReader extends Reader {
    private InputStream in;
    private Charset charset;
    private final byte[] bytes = new byte[512];
    private int undecoded;
    private String decoded = "";
    private int position;

    public InputStreamReader(InputStream in) { this(in, Charset.defaultCharset()); }

    public InputStreamReader(InputStream in, String charsetName) throws UnsupportedEncodingException {
        this(in, Encodings.named(charsetName));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        super(in);
        this.in = in;
        this.charset = Objects.requireNonNull(charset, "charset");
    }

    public int read() throws IOException { return hasCharacter() ? decoded.charAt(position++) : -1; }

    public int read(char[] chars, int offset, int count) throws IOException {
        requireOpen();
        if ((offset | count) < 0 || count > chars.length - offset) throw new IndexOutOfBoundsException();
        if (count == 0) return 0;
        int done = 0;
        while (hasCharacter()) {
            int taken = Math.min(count - done, decoded.length() - position);
            decoded.getChars(position, position + taken, chars, offset + done);
            position += taken;
            done += taken;
            if (done == count || in.available() <= 0) break;
        }
        return done == 0 ? -1 : done;
    }

    private boolean hasCharacter() throws IOException {
        requireOpen();
        while (position == decoded.length()) {
            int received = in.read(bytes, undecoded, bytes.length - undecoded);
            if (received == 0) throw new IOException("Underlying input stream returned zero bytes");
            if (received < 0 && undecoded == 0) return false;
            if (received > 0) undecoded += received;
            decode(received < 0);
        }
        return true;
    }

    private void decode(boolean atEnd) {
        int start = 0;
        if (charset == StandardCharsets.UTF_16 && undecoded >= 2) {
            start = Encodings.markLength(bytes, 0, undecoded);
            charset = Encodings.byteOrder(bytes, 0, undecoded);
        }
        int end = atEnd ? undecoded : Encodings.wholeLength(bytes, undecoded, charset);
        decoded = Encodings.decode(bytes, start, end - start, charset);
        position = 0;
        undecoded -= end;
        if (undecoded > 0) System.arraycopy(bytes, end, bytes, 0, undecoded);
    }

    private void requireOpen() throws IOException {
        if (in == null) throw new IOException("Stream closed");
    }

    public boolean ready() throws IOException {
        requireOpen();
        return position < decoded.length() || in.available() > 0;
    }

    public void close() throws IOException {
        InputStream source = in;
        in = null;
        if (source != null) source.close();
    }
}
