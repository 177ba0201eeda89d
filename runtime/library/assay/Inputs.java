package assay;

/** What the code that makes generated arguments reads them with. Only a test's code can name this class. */
public final class Inputs {
    private Inputs() {}

    public static native int nextInt();

    public static native long nextLong();

    public static native float nextFloat();

    public static native double nextDouble();

    /** It leaves the number to be read, and is not traced. */
    public static native int upperHalfOfNext();

    /** The length for an array. Once it is filled, pass it to {@code finish} with the same new object. */
    public static native int nextLength(Object holder);

    public static native void finish(Object array, Object holder);

    /** The characters must not change afterwards. */
    public static native String string(char[] chars);

    /** Ends the test as skipped unless the condition holds; then the input is read again from its start. */
    public static void assume(boolean condition) {
        // A branch, so that the solver sees the condition.
        if (condition)
            rewind(true);
        else
            rewind(false);
    }

    /** For the library's sums: an input on which a reference overflows is not graded with. */
    public static native void noteOverflow();

    private static native void rewind(boolean isWanted);
}
