package assay;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** One of the six charsets of StandardCharsets. */
public final class BuiltInCharset extends Charset {
    public BuiltInCharset(String name) { super(name, null); }

    /** Null if the JDK has no such charset either. */
    public static Charset find(String name) {
        switch (name.toUpperCase()) {
            case "UTF-8":
            case "UTF8": return StandardCharsets.UTF_8;
            case "US-ASCII":
            case "ASCII": return StandardCharsets.US_ASCII;
            case "ISO-8859-1":
            case "ISO8859-1":
            case "ISO8859_1":
            case "ISO_8859_1":
            case "LATIN1": return StandardCharsets.ISO_8859_1;
            case "UTF-16":
            case "UTF16":
            case "UTF_16": return StandardCharsets.UTF_16;
            case "UTF-16BE":
            case "UTF_16BE": return StandardCharsets.UTF_16BE;
            case "UTF-16LE":
            case "UTF_16LE": return StandardCharsets.UTF_16LE;
            case "UTF_8": return null;
            default: throw Machine.unsupported("the charset " + name);
        }
    }

    public boolean contains(Charset other) {
        return name().startsWith("UTF") || equals(other) || other == StandardCharsets.US_ASCII;
    }
}
