package java.util;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** RFC 4648 and RFC 2045: each three bytes are written as four digits of six bits. */
public final class Base64 {
    private static final String SHARED = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final String BASIC = SHARED + "+/", URL = SHARED + "-_";
    private static final int MIME_LINE = 76;

    private Base64() {}

    public static Encoder getEncoder() { return new Encoder(BASIC, 0, null, true); }

    public static Encoder getUrlEncoder() { return new Encoder(URL, 0, null, true); }

    public static Encoder getMimeEncoder() { return getMimeEncoder(MIME_LINE, new byte[] {'\r', '\n'}); }

    public static Encoder getMimeEncoder(int lineLength, byte[] separator) {
        for (byte value : Objects.requireNonNull(separator)) {
            if (value == '=' || BASIC.indexOf(value) >= 0)
                throw new IllegalArgumentException(
                        "Illegal base64 line separator character 0x" + Integer.toString(value, 16));
        }
        return new Encoder(BASIC, Math.max(lineLength / 4, 0), separator, true);
    }

    public static Decoder getDecoder() { return new Decoder(BASIC, false); }

    public static Decoder getUrlDecoder() { return new Decoder(URL, false); }

    public static Decoder getMimeDecoder() { return new Decoder(BASIC, true); }

    private static int copyInto(byte[] target, byte[] result, String work) {
        if (target.length < result.length)
            throw new IllegalArgumentException(
                    "Output byte array is too small for " + work + " all input bytes");
        System.arraycopy(result, 0, target, 0, result.length);
        return result.length;
    }

    public static class Encoder {
        private final String digits;
        /** 0 for one endless line. */
        private final int groupsInLine;
        private final byte[] separator;
        private final boolean pads;

        private Encoder(String digits, int groupsInLine, byte[] separator, boolean pads) {
            this.digits = digits;
            this.groupsInLine = groupsInLine;
            this.separator = separator;
            this.pads = pads;
        }

        public Encoder withoutPadding() { return new Encoder(digits, groupsInLine, separator, false); }

        public byte[] encode(byte[] bytes) {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            for (int start = 0; start < bytes.length; start += 3) {
                if (start > 0 && groupsInLine > 0 && start / 3 % groupsInLine == 0)
                    text.write(separator, 0, separator.length);
                int count = Math.min(3, bytes.length - start);
                int bits = (bytes[start] & 0xff) << 16 | (count > 1 ? bytes[start + 1] & 0xff : 0) << 8
                        | (count > 2 ? bytes[start + 2] & 0xff : 0);
                for (int place = 0; place <= (pads ? 3 : count); place++)
                    text.write(place <= count ? digits.charAt(bits >> 18 - 6 * place & 0x3f) : '=');
            }
            return text.toByteArray();
        }

        public int encode(byte[] bytes, byte[] target) { return copyInto(target, encode(bytes), "encoding"); }

        public String encodeToString(byte[] bytes) {
            return new String(encode(bytes), StandardCharsets.ISO_8859_1);
        }
    }

    public static class Decoder {
        private final String digits;
        private final boolean skipsStrangers;

        private Decoder(String digits, boolean skipsStrangers) {
            this.digits = digits;
            this.skipsStrangers = skipsStrangers;
        }

        public byte[] decode(String text) { return decode(text.getBytes(StandardCharsets.ISO_8859_1)); }

        public int decode(byte[] text, byte[] target) { return copyInto(target, decode(text), "decoding"); }

        public byte[] decode(byte[] text) {
            if (text.length == 1 && !skipsStrangers)
                throw new IllegalArgumentException(
                        "Input byte[] should at least have 2 bytes for base64 bytes");
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            int position = 0, count = 0;
            for (int bits = 0; position < text.length && text[position] != '='; position++) {
                int digit = valueOf(text[position]);
                if (digit < 0 && skipsStrangers) continue;
                if (digit < 0)
                    throw new IllegalArgumentException(
                            "Illegal base64 character " + Integer.toString(text[position], 16));
                bits = bits << 6 | digit;
                if (count++ % 4 > 0) bytes.write(bits >> (-2 * count & 6));
            }
            checkEnding(text, position, count % 4);
            return bytes.toByteArray();
        }

        private int valueOf(byte letter) {
            if (letter >= 'A' && letter <= 'Z') return letter - 'A';
            if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
            if (letter >= '0' && letter <= '9') return letter - '0' + 52;
            return digits.indexOf(letter, SHARED.length());
        }

        /** Padding is optional, but any that is there must fill the last group and end the text. */
        private void checkEnding(byte[] text, int position, int digitsInGroup) {
            if (position++ < text.length
                    && (digitsInGroup == 0
                            || digitsInGroup == 2 && (position == text.length || text[position++] != '=')))
                throw new IllegalArgumentException("Input byte array has wrong 4-byte ending unit");
            if (digitsInGroup == 1)
                throw new IllegalArgumentException("Last unit does not have enough valid bits");
            while (position < text.length) {
                if (!skipsStrangers || valueOf(text[position++]) >= 0)
                    throw new IllegalArgumentException(
                            "Input byte array has incorrect ending byte at " + position);
            }
        }
    }
}
