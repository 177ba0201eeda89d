package java.lang;

/** What translated code and the runtime call in order to do the language's own work. */
final class LanguageSupport {
    private LanguageSupport() {}

    public static String concatenate(String first, String second) {
        char[] start = (first == null ? "null" : first).value, end = (second == null ? "null" : second).value;
        String joined = new String(start.length + end.length);
        assay.Machine.copyElements(start, 0, joined.value, 0, start.length);
        assay.Machine.copyElements(end, 0, joined.value, start.length, end.length);
        return joined;
    }

    public static StringBuilder startText() { return new StringBuilder(48); }

    public static String finishText(StringBuilder builder) { return builder.toString(); }

    public static void noteCaller(Class<?> caller, Class<?> topLevel, int sight) {
        assay.Caller.note(caller, topLevel, sight);
    }

    public static Error assertionFailure() { return new AssertionError(); }

    public static Error assertionFailureWith(Object detail) { return new AssertionError(detail); }

    public static RuntimeException matchFailure() { return new MatchException(null, null); }

    /** Closes a resource; {@code pending} is the exception that is leaving its block, if any. */
    public static void close(AutoCloseable resource, Throwable pending) throws Throwable {
        try {
            if (resource != null) resource.close();
        } catch (Throwable failure) {
            if (pending == null) throw failure;
            pending.addSuppressed(failure);
        }
    }

    public static MatchException accessorFailure(Throwable cause) {
        return new MatchException(cause.toString(), cause);
    }

    public static void nameConstant(Enum<?> constant, String name, int ordinal) {
        constant.name = name;
        constant.ordinal = ordinal;
    }

    public static <E extends Enum<E>> E constantNamed(Class<E> type, E[] constants, String name) {
        if (name == null) throw new NullPointerException("Name is null");
        for (E constant : constants)
            if (constant.name().equals(name)) return constant;
        throw new IllegalArgumentException(
                "No enum constant " + type.getName().replace('$', '.') + "." + name);
    }

    // How a record hashes and compares its components. The smaller whole numbers widen to int.

    public static int hash(boolean value) { return Boolean.hashCode(value); }

    public static int hash(int value) { return value; }

    public static int hash(long value) { return Long.hashCode(value); }

    public static int hash(float value) { return Float.hashCode(value); }

    public static int hash(double value) { return Double.hashCode(value); }

    public static int hash(Object value) { return value == null ? 0 : value.hashCode(); }

    public static boolean same(boolean first, boolean second) { return first == second; }

    public static boolean same(long first, long second) { return first == second; }

    public static boolean same(double first, double second) { return Double.compare(first, second) == 0; }

    public static boolean same(Object first, Object second) {
        return first == second || first != null && first.equals(second);
    }

    static void putFile(String name, byte[] contents) { assay.FileTree.put(name, contents); }

    static Object[] changedFiles() { return assay.FileTree.changes(); }

    // For the record of an uncaught exception.

    static String messageOf(Throwable exception) { return exception.getMessage(); }

    static Throwable causeOf(Throwable exception) { return exception.getCause(); }

    static int[] sitesOf(Throwable exception) { return exception.sites; }
}
