package assay;

import java.io.InputStream;

/** Standard input. Its only user is a BufferedInputStream, which checks the ranges. */
final class TerminalInput extends InputStream {
    public int read() {
        byte[] one = new byte[1];
        return Machine.read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    public int read(byte[] bytes, int offset, int count) { return Machine.read(bytes, offset, count); }
}
