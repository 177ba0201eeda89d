package assay;

import java.io.OutputStream;
import java.util.Objects;

/** Standard output or standard error, unbuffered. */
public final class TerminalOutput extends OutputStream {
    private final int stream;
    private char[] scratch;

    /** The first half of a surrogate pair whose second half may be printed next, or 0. */
    private char heldSurrogate;

    TerminalOutput(int stream) { this.stream = stream; }

    public void write(int value) { Machine.writeBytes(stream, new byte[] {(byte) value}, 0, 1); }

    public void write(byte[] bytes, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        Machine.writeBytes(stream, bytes, offset, count);
    }

    public void print(String text, boolean endsLine) {
        int length = text.length();
        if (scratch == null || scratch.length < length + 2) scratch = new char[length + 64];
        int count = 0;
        if (heldSurrogate != 0) scratch[count++] = heldSurrogate;
        heldSurrogate = 0;
        text.getChars(0, length, scratch, count);
        count += length;
        if (endsLine) scratch[count++] = '\n';
        if (count > 0 && (scratch[count - 1] & 0xfc00) == 0xd800) heldSurrogate = scratch[--count];
        Machine.writeChars(stream, scratch, 0, count);
    }
}
