package java.security;

import assay.Machine;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** Collects the message, and hashes it in one go when the digest is asked for. */
public abstract class MessageDigest {
    private final String algorithm;
    private final int digestLength;
    private byte[] message = new byte[0];
    private int length;

    private MessageDigest(String algorithm, int digestLength) {
        this.algorithm = algorithm;
        this.digestLength = digestLength;
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        return new Standard(algorithm, lengthFor(Objects.requireNonNull(algorithm, "null algorithm name")));
    }

    public static MessageDigest getInstance(String algorithm, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException {
        if (!"SUN".equals(provider)) throw Machine.unsupported("the security provider " + provider);
        return getInstance(algorithm);
    }

    private static int lengthFor(String algorithm) throws NoSuchAlgorithmException {
        String name = algorithm.toUpperCase(Locale.ROOT);
        switch (name) {
            case "MD5": return 16;
            case "SHA", "SHA1", "SHA-1": return 20;
            case "SHA256", "SHA-256": return 32;
            case "SHA384", "SHA-384": return 48;
            case "SHA512", "SHA-512": return 64;
            default:
                if (name.matches("MD2|SHA-?224|SHA-?512/(224|256)|SHA3-(224|256|384|512)|SHAKE.*"
                            + "|(OID|[0-9])[.].*"))
                    throw Machine.unsupported("the digest algorithm " + algorithm);
                throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
        }
    }

    private static native void hash(byte[] message, int length, byte[] digest);

    public static boolean isEqual(byte[] first, byte[] second) { return Arrays.equals(first, second); }

    public final String getAlgorithm() { return algorithm; }

    public final int getDigestLength() { return digestLength; }

    public void update(byte value) { update(new byte[] {value}); }

    public void update(byte[] bytes) { update(bytes, 0, bytes.length); }

    public void update(byte[] bytes, int offset, int count) {
        if (bytes == null) throw new IllegalArgumentException("No input buffer given");
        if (bytes.length - offset < count) throw new IllegalArgumentException("Input buffer too short");
        if (count == 0) return;
        if ((offset | count) < 0) throw Machine.unsupported("a negative range in MessageDigest.update");
        if (count > message.length - length)
            message = Arrays.copyOf(message, Math.max(length + count, 2 * length));
        System.arraycopy(bytes, offset, message, length, count);
        length += count;
    }

    public byte[] digest() {
        byte[] digest = new byte[digestLength];
        hash(message, length, digest);
        reset();
        return digest;
    }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }

    public int digest(byte[] target, int offset, int count) throws DigestException {
        if (target == null || offset < 0 || count < digestLength || count > target.length - offset)
            throw Machine.unsupported("a bad range in MessageDigest.digest");
        System.arraycopy(digest(), 0, target, offset, digestLength);
        return digestLength;
    }

    public void reset() { length = 0; }

    public Object clone() throws CloneNotSupportedException {
        MessageDigest copy = new Standard(algorithm, digestLength);
        copy.update(message, 0, length);
        return copy;
    }

    public String toString() { throw Machine.unsupported("the text of a MessageDigest"); }

    private static final class Standard extends MessageDigest implements Cloneable {
        Standard(String algorithm, int digestLength) { super(algorithm, digestLength); }
    }
}
