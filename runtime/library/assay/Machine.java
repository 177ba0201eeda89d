package assay;

import java.util.HashMap;

/** The sandbox as the class library sees it. Programs cannot name anything in this package. */
public final class Machine {
    public static final int INPUT = 0;
    public static final int OUTPUT = 1;
    public static final int ERROR = 2;

    private static HashMap<String, String> interned;

    private Machine() {}

    /** Ends the run without a verdict: the program is valid Java, but needs {@code feature}. */
    public static Error unsupported(String feature) {
        refuse(feature.toCharArray(), false);
        return null;
    }

    /** Ends the run as a failure: it has reached {@code code}, which does not compile. */
    public static Error broken(String code) {
        refuse(code.toCharArray(), true);
        return null;
    }

    private static native void refuse(char[] feature, boolean isBroken);

    /** Writes to OUTPUT or ERROR. The range must lie inside the array. */
    public static native void writeBytes(int stream, byte[] bytes, int offset, int count);

    /** Writes as UTF-8, with '?' for a lone surrogate. The range must lie inside the array. */
    public static native void writeChars(int stream, char[] chars, int offset, int count);

    /** Reads standard input as a terminal gives it, at most one line at a time; -1 at its end. */
    public static native int read(byte[] bytes, int offset, int count);

    /** The program asks for input, though it may be given what was read before. */
    public static native void noteRead();

    /** A clock that starts at the same moment in every test and moves with the steps taken. */
    public static native long nanoTime();

    /** The next of a fixed sequence of seeds, for generators that the program does not seed. */
    public static native long nextSeed();

    /**
     * 0, unless hash tables are to be gone through in another order. Asking says that one is. A salted table
     * is one whose order on the JDK varies by run.
     */
    public static native int tableOrder(boolean isSalted);

    /** An array of the same class as {@code model}. */
    public static native <T> T[] newArrayLike(T[] model, int length);

    /** The component must be neither null nor void. */
    public static native Object newArray(Class<?> component, int length);

    /** The one string with these characters: a literal if there is one, else the first one interned. */
    public static String intern(String text) {
        String literal = findLiteral(text);
        if (literal != null) return literal;
        if (interned == null) interned = new HashMap<>();
        String earlier = interned.putIfAbsent(text, text);
        return earlier == null ? text : earlier;
    }

    private static native String findLiteral(String text);

    /** Moves the clock on. */
    public static native void sleep(long nanoseconds);

    public static native int identityHash(Object object);

    /** A shallow copy of an object or array. */
    public static native Object copyOf(Object object);

    /** System.arraycopy, but it returns how many elements it copied, or -1 if it could not start. */
    public static native int copyElements(Object source, int from, Object target, int to, int count);

    public static native int lengthOf(Object array);

    /** The sites of the running calls, innermost first, and last the number of calls left out. */
    public static native int[] callSites();

    /** Whether the library stands between two of the running calls, as forEach does. */
    public static native boolean isInCallback();

    /** Negative for a call from one constructor to another. */
    public static native int siteLine(int site);

    /** Part 0 is the class, 1 the method and 2 the file. */
    public static native String siteName(int site, int part);

    public static native void exit(int status);

    /** Tells the runtime that the test may have changed a file. */
    static native void noteFileUse();

    static native void noteFileChange();

    /** Tells the runtime of a file that is not there: one that was needed, or only asked about. */
    static native void noteMissingFile(String name, boolean wasNeeded);

    /** The path of one of the course's data files, or null past the last. */
    static native String providedPath(int index);

    static native int providedSize(int index);

    static native void noteProvidedFound(int index);

    static native void noteProvidedRead(int index);

    static native byte[] providedContents(int index);

    /** Counts one element of a stream as an iteration of a loop. */
    static native void notePass(boolean readsArray);

    /** The sum, which the runtime may disturb to find out how much of it is rounding error. */
    public static native double sumOf(double sum, double least, double greatest);
}
