package assay;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/** Converts whole texts to bytes and back, replacing what a charset cannot express as the JDK does. */
public final class Encodings {
    private static final char REPLACEMENT = 0xfffd;

    private Encodings() {}

    public static Charset named(String name) throws UnsupportedEncodingException {
        Charset charset = BuiltInCharset.find(name);
        if (charset == null) throw new UnsupportedEncodingException(name);
        return charset;
    }

    public static byte[] encode(String text, Charset charset) {
        char[] chars = text.toCharArray();
        if (Objects.requireNonNull(charset) == StandardCharsets.UTF_8) return encodeUtf8(chars);
        int highest = highestSingleByte(charset);
        return highest > 0 ? encodeSingleBytes(chars, highest) : encodeUtf16(chars, charset);
    }

    public static String decode(byte[] bytes, int offset, int count, Charset charset) {
        if (Objects.requireNonNull(charset) == StandardCharsets.UTF_8)
            return decodeUtf8(bytes, offset, count);
        int highest = highestSingleByte(charset);
        if (highest == 0) return decodeUtf16(bytes, offset, count, charset);
        char[] chars = new char[count];
        for (int index = 0; index < count; index++) {
            int value = bytes[offset + index] & 0xff;
            chars[index] = value <= highest ? (char) value : REPLACEMENT;
        }
        return new String(chars);
    }

    /** How many of the first {@code count} bytes can be decoded without seeing what follows. */
    public static int wholeLength(byte[] bytes, int count, Charset charset) {
        if (charset == StandardCharsets.UTF_8) {
            for (int start = count - 1; start >= 0 && start >= count - 3; start--) {
                int lead = bytes[start] & 0xff;
                if ((lead & 0xc0) != 0x80) return start + sequenceLength(lead) > count ? start : count;
            }
            return count;
        }
        if (highestSingleByte(charset) > 0) return count;
        int even = count & ~1;
        return even > 0 && Character.isHighSurrogate(unitAt(bytes, even - 2, charset)) ? even - 2 : even;
    }

    /** The length of the byte order mark with which UTF-16 text may start. */
    public static int markLength(byte[] bytes, int offset, int count) {
        char first = count < 2 ? 0 : unitAt(bytes, offset, StandardCharsets.UTF_16BE);
        return first == 0xfeff || first == 0xfffe ? 2 : 0;
    }

    public static Charset byteOrder(byte[] bytes, int offset, int count) {
        return markLength(bytes, offset, count) > 0 && bytes[offset] == -1 ? StandardCharsets.UTF_16LE
                                                                           : StandardCharsets.UTF_16BE;
    }

    private static int highestSingleByte(Charset charset) {
        if (!(charset instanceof BuiltInCharset)) throw Machine.unsupported("a program's own charset");
        return charset == StandardCharsets.US_ASCII      ? 0x7f
                : charset == StandardCharsets.ISO_8859_1 ? 0xff
                                                         : 0;
    }

    static boolean startsPair(char[] chars, int index, int end) {
        return index + 1 < end && (chars[index] & 0xfc00) == 0xd800 && (chars[index + 1] & 0xfc00) == 0xdc00;
    }

    private static byte[] encodeSingleBytes(char[] chars, int highest) {
        byte[] bytes = new byte[chars.length];
        int count = 0;
        for (int index = 0; index < chars.length; index++) {
            bytes[count++] = (byte) (chars[index] <= highest ? chars[index] : '?');
            if (startsPair(chars, index, chars.length)) index++;
        }
        return Arrays.copyOf(bytes, count);
    }

    private static byte[] encodeUtf8(char[] chars) {
        byte[] bytes = new byte[chars.length];
        int count = 0;
        for (int index = 0; index < chars.length; index++) {
            int point = chars[index];
            if ((point & 0xf800) == 0xd800) {
                point = startsPair(chars, index, chars.length)
                        ? Character.toCodePoint(chars[index], chars[++index])
                        : '?';
            }
            if (point < 0x80) {
                bytes[count++] = (byte) point;
                continue;
            }
            if (bytes.length == chars.length) bytes = Arrays.copyOf(bytes, 3 * chars.length);
            int trailing = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
            bytes[count++] = (byte) (0xff80 >> trailing | point >> 6 * trailing);
            while (--trailing >= 0) bytes[count++] = (byte) (0x80 | point >> 6 * trailing & 0x3f);
        }
        return count == bytes.length ? bytes : Arrays.copyOf(bytes, count);
    }

    private static int sequenceLength(int lead) {
        return lead < 0xc2 || lead > 0xf4 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    }

    private static String decodeUtf8(byte[] bytes, int offset, int count) {
        char[] chars = new char[count];
        int length = 0;
        for (int index = offset, end = offset + count; index < end;) {
            int lead = bytes[index++] & 0xff;
            if (lead < 0x80) {
                chars[length++] = (char) lead;
                continue;
            }
            int size = sequenceLength(lead);
            int point = lead & 0x7f >> size;
            int seen = 1;
            while (seen < size && index < end && continues(lead, seen, bytes[index] & 0xff)) {
                point = point << 6 | bytes[index++] & 0x3f;
                seen++;
            }
            boolean valid = size > 1 && seen == size && (point < 0xd800 || point > 0xdfff);
            length += Character.toChars(valid ? point : REPLACEMENT, chars, length);
        }
        return new String(chars, 0, length);
    }

    /** The second byte also rules out overlong forms and values past the last code point. */
    private static boolean continues(int lead, int seen, int next) {
        if ((next & 0xc0) != 0x80) return false;
        return seen > 1
                || !(lead == 0xe0 && next < 0xa0 || lead == 0xf0 && next < 0x90
                        || lead == 0xf4 && next >= 0x90);
    }

    private static byte[] encodeUtf16(char[] chars, Charset charset) {
        int start = charset == StandardCharsets.UTF_16 && chars.length > 0 ? 1 : 0;
        int low = charset == StandardCharsets.UTF_16LE ? 0 : 1;
        byte[] bytes = new byte[2 * (start + chars.length)];
        for (int index = -start; index < chars.length; index++) {
            char unit = index < 0                                 ? 0xfeff
                    : isLoneSurrogate(chars, index, chars.length) ? REPLACEMENT
                                                                  : chars[index];
            bytes[2 * (start + index) + low] = (byte) unit;
            bytes[2 * (start + index) + 1 - low] = (byte) (unit >> 8);
        }
        return bytes;
    }

    static boolean isLoneSurrogate(char[] chars, int index, int end) {
        return (chars[index] & 0xf800) == 0xd800 && !startsPair(chars, index, end)
                && !(index > 0 && startsPair(chars, index - 1, end));
    }

    private static char unitAt(byte[] bytes, int index, Charset charset) {
        int low = charset == StandardCharsets.UTF_16LE ? 0 : 1;
        return (char) (bytes[index + 1 - low] << 8 | bytes[index + low] & 0xff);
    }

    private static String decodeUtf16(byte[] bytes, int offset, int count, Charset charset) {
        if (charset == StandardCharsets.UTF_16) {
            int mark = markLength(bytes, offset, count);
            return decodeUtf16(bytes, offset + mark, count - mark, byteOrder(bytes, offset, count));
        }
        char[] chars = new char[(count + 1) / 2];
        for (int index = 0; index < count / 2; index++)
            chars[index] = unitAt(bytes, offset + 2 * index, charset);
        if (count % 2 == 1) chars[count / 2] = REPLACEMENT;
        for (int index = 0; index < chars.length; index++) {
            if (isLoneSurrogate(chars, index, chars.length))
                throw Machine.unsupported("malformed UTF-16 input");
        }
        return new String(chars);
    }
}
