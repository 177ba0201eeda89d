package assay;

/** Makes the exceptions that the language itself throws, with the JVM's messages. */
final class Failures {
    // The same numbers as Failure in machine.h.
    private static final int NULL = 0, INDEX = 1, DIVISION = 2, CAST = 3, STORE = 4, NEGATIVE_SIZE = 5,
                             STACK = 6, MEMORY = 7, INITIALIZER = 8;

    private Failures() {}

    static Throwable make(int failure, int number, int otherNumber, Object object, Object otherObject) {
        switch (failure) {
            case NULL: return new NullPointerException((String) object);
            case INDEX:
                return new ArrayIndexOutOfBoundsException(
                        "Index " + number + " out of bounds for length " + otherNumber);
            case DIVISION: return new ArithmeticException("/ by zero");
            case CAST: return new ClassCastException(castMessage(object.getClass(), (Class<?>) otherObject));
            case STORE: return new ArrayStoreException(object.getClass().getName());
            case NEGATIVE_SIZE: return new NegativeArraySizeException(Integer.toString(number));
            case STACK: return new StackOverflowError();
            case MEMORY: return new OutOfMemoryError("Java heap space");
            case INITIALIZER:
                return object instanceof Error error ? error
                                                     : new ExceptionInInitializerError((Throwable) object);
            default:
                return new NoClassDefFoundError(
                        "Could not initialize class " + ((Class<?>) object).getName());
        }
    }

    private static String castMessage(Class<?> given, Class<?> wanted) {
        String from = given.getName(), to = wanted.getName();
        String where = moduleOf(given).equals(moduleOf(wanted))
                ? from + " and " + to + " are in " + moduleOf(given)
                : from + " is in " + moduleOf(given) + "; " + to + " is in " + moduleOf(wanted);
        return "class " + from + " cannot be cast to class " + to + " (" + where + ")";
    }

    private static String moduleOf(Class<?> type) {
        while (type.isArray()) type = type.getComponentType();
        return type.isPrimitive() || type.getName().startsWith("java.")
                ? "module java.base of loader 'bootstrap'"
                : "unnamed module of loader 'app'";
    }
}
