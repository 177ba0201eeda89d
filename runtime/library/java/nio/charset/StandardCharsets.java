package java.nio.charset;

import assay.BuiltInCharset;

public final class StandardCharsets {
    public static final Charset US_ASCII = new BuiltInCharset("US-ASCII");
    public static final Charset ISO_8859_1 = new BuiltInCharset("ISO-8859-1");
    public static final Charset UTF_8 = new BuiltInCharset("UTF-8");
    public static final Charset UTF_16BE = new BuiltInCharset("UTF-16BE");
    public static final Charset UTF_16LE = new BuiltInCharset("UTF-16LE");
    public static final Charset UTF_16 = new BuiltInCharset("UTF-16");

    private StandardCharsets() {}
}
