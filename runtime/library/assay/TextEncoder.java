package assay;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Encodes a text that arrives in pieces, which may split a surrogate pair. */
public final class TextEncoder {
    private Charset charset;
    private String held = "";

    public TextEncoder(Charset charset) { this.charset = charset; }

    public byte[] encode(String piece) {
        String text = held.concat(piece);
        int end = text.length();
        if (end > 0 && Character.isHighSurrogate(text.charAt(end - 1))) end--;
        held = text.substring(end);
        byte[] bytes = Encodings.encode(text.substring(0, end), charset);
        // Only the first piece carries a byte order mark.
        if (charset == StandardCharsets.UTF_16 && end > 0) charset = StandardCharsets.UTF_16BE;
        return bytes;
    }

    public byte[] finish() { return Encodings.encode(held, charset); }
}
