package java.io;

import assay.Machine;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * The encodings that DataInput and DataOutput specify: numbers with the high byte first, and modified UTF-8.
 */
final class DataFormat {
    static final int LONGEST_UTF = 0xffff;

    private DataFormat() {}

    static long read(InputStream source, int size) throws IOException {
        long value = 0;
        for (int index = 0; index < size; index++) {
            int next = source.read();
            if (next < 0) throw new EOFException();
            value = value << 8 | next;
        }
        return value;
    }

    static void readFully(InputStream source, byte[] bytes, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, bytes.length);
        for (int done = 0, received; done < count; done += received) {
            received = source.read(bytes, offset + done, count - done);
            if (received < 0) throw new EOFException();
        }
    }

    /** A lone carriage return ends a line too, and then the byte after it goes to {@code putBack}. */
    static String readLine(InputStream source, IntConsumer putBack) throws IOException {
        int next = source.read();
        if (next < 0) return null;
        StringBuilder line = new StringBuilder();
        for (; next >= 0 && next != '\n' && next != '\r'; next = source.read()) line.append((char) next);
        if (next == '\r') next = source.read();
        if (next >= 0 && next != '\n') putBack.accept(next);
        return line.toString();
    }

    static String readUtf(DataInput source) throws IOException {
        byte[] bytes = new byte[source.readUnsignedShort()];
        source.readFully(bytes, 0, bytes.length);
        return decode(bytes);
    }

    static String decode(byte[] bytes) throws UTFDataFormatException {
        StringBuilder text = new StringBuilder();
        for (int start = 0, end; start < bytes.length; start = end) {
            int first = bytes[start] & 0xff;
            int size = first < 0x80 ? 1 : first >> 5 == 0b110 ? 2 : first >> 4 == 0b1110 ? 3 : 0;
            if (size == 0) throw malformed(start);
            end = start + size;
            if (end > bytes.length)
                throw new UTFDataFormatException("malformed input: partial character at end");
            int letter = size == 1 ? first : first & 0x7f >> size;
            for (int index = start + 1; index < end; index++) {
                if ((bytes[index] & 0xc0) != 0x80) throw malformed(start + 2);
                letter = letter << 6 | bytes[index] & 0x3f;
            }
            text.append((char) letter);
        }
        return text.toString();
    }

    private static UTFDataFormatException malformed(int position) {
        return new UTFDataFormatException("malformed input around byte " + position);
    }

    static void write(OutputStream target, long value, int size) throws IOException {
        if (size == 1) {
            target.write((int) value);
            return;
        }
        byte[] bytes = new byte[size];
        for (int index = size - 1; index >= 0; index--, value >>= 8) bytes[index] = (byte) value;
        target.write(bytes, 0, size);
    }

    static void writeChars(OutputStream target, String text, int size) throws IOException {
        for (char letter : text.toCharArray()) write(target, size == 1 ? (byte) letter : letter, size);
    }

    static void writeUtf(OutputStream target, String text) throws IOException {
        byte[] bytes = encode(text);
        if (bytes.length > LONGEST_UTF) throw Machine.unsupported("writeUTF of more than 65535 bytes");
        write(target, bytes.length, 2);
        target.write(bytes, 0, bytes.length);
    }

    static byte[] encode(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
        for (char letter : text.toCharArray()) {
            if (letter != 0 && letter < 0x80) {
                bytes.write(letter);
                continue;
            }
            if (letter >= 0x800) bytes.write(0xe0 | letter >> 12);
            bytes.write((letter >= 0x800 ? 0x80 : 0xc0) | letter >> 6 & 0x3f);
            bytes.write(0x80 | letter & 0x3f);
        }
        return bytes.toByteArray();
    }
}
