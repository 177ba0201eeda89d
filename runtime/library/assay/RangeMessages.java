package assay;

/** How the JDK words a failed bounds check, whichever exception carries it. */
public final class RangeMessages {
    private RangeMessages() {}

    public static String index(long index, long length) { return outside("Index " + index, length); }

    public static String startAndEnd(long start, long end, long length) {
        return outside("Range [" + start + ", " + end + ")", length);
    }

    public static String startAndSize(long start, long size, long length) {
        return outside("Range [" + start + ", " + start + " + " + size + ")", length);
    }

    private static String outside(String subject, long length) {
        return subject + " out of bounds for length " + length;
    }
}
