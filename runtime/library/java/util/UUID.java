package java.util;

import assay.Machine;
import java.io.Serializable;
import java.util.concurrent.ThreadLocalRandom;

public final class UUID implements Serializable, Comparable<UUID> {
    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    /** Version 4 and variant 2 of RFC 4122. */
    public static UUID randomUUID() {
        Random random = ThreadLocalRandom.current();
        return new UUID(random.nextLong() & ~0xf000L | 0x4000, random.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    public static UUID fromString(String text) {
        if (!text.matches("[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){4}[0-9a-fA-F]{8}"))
            throw Machine.unsupported("a UUID that is not in its standard form");
        String digits = text.replace("-", "");
        return new UUID(Long.parseUnsignedLong(digits.substring(0, 16), 16),
                Long.parseUnsignedLong(digits.substring(16), 16));
    }

    public long getMostSignificantBits() { return high; }

    public long getLeastSignificantBits() { return low; }

    public int version() { return (int) (high >> 12 & 0xf); }

    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    public boolean equals(Object other) { return other instanceof UUID same && compareTo(same) == 0; }

    public int hashCode() { return Long.hashCode(high ^ low); }

    public String toString() {
        return String.format("%08x-%04x-%04x-%04x-%012x", high >>> 32, high >> 16 & 0xffff, high & 0xffff,
                low >>> 48, low << 16 >>> 16);
    }
}
