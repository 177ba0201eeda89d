package assay;

/** The sandbox as the class library sees it. Programs cannot name anything in this package. */
public final class Machine {
    public static final int OUTPUT = 1;
    public static final int ERROR = 2;

    private Machine() {}

    /** Ends the run without a verdict: the program is valid Java, but needs {@code feature}. */
    public static Error unsupported(String feature) {
        refuse(feature.toCharArray());
        return null;
    }

    private static native void refuse(char[] feature);

    /** Writes to OUTPUT or ERROR. The range must lie inside the array. */
    public static native void writeBytes(int stream, byte[] bytes, int offset, int count);

    /** Writes as UTF-8, with '?' for a lone surrogate. The range must lie inside the array. */
    public static native void writeChars(int stream, char[] chars, int offset, int count);

    /** Reads standard input as a terminal gives it, at most one line at a time; -1 at its end. */
    public static native int read(byte[] bytes, int offset, int count);

    /** A clock that starts at the same moment in every test and moves with the steps taken. */
    public static native long nanoTime();

    /** The next of a fixed sequence of seeds, for generators that the program does not seed. */
    public static native long nextSeed();

    /** An array of the same class as {@code model}. */
    public static native <T> T[] newArrayLike(T[] model, int length);

    /** The one string with these characters: a literal if there is one, else the first one interned. */
    public static native String intern(String text);

    public static native void exit(int status);
}
