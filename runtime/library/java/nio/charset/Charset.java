package java.nio.charset;

import assay.BuiltInCharset;
import java.util.Locale;

public abstract class Charset implements Comparable<Charset> {
    private final String name;

    protected Charset(String name, String[] aliases) { this.name = name; }

    public static Charset defaultCharset() { return StandardCharsets.UTF_8; }

    public static Charset forName(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        Charset charset = BuiltInCharset.find(name);
        if (charset == null) throw new UnsupportedCharsetException(name);
        return charset;
    }

    public static Charset forName(String name, Charset fallback) {
        return isSupported(name) ? forName(name) : fallback;
    }

    public static boolean isSupported(String name) { return BuiltInCharset.find(name) != null; }

    public final String name() { return name; }

    public String displayName() { return name; }

    public String displayName(Locale locale) { return name; }

    public abstract boolean contains(Charset other);

    public final int compareTo(Charset other) { return name.compareToIgnoreCase(other.name); }

    public final boolean equals(Object other) {
        return other instanceof Charset && name.equals(((Charset) other).name);
    }

    public final int hashCode() { return name.hashCode(); }

    public final String toString() { return name; }
}
