import java.lang.reflect.Array;
import java.util.*;
import java.util.concurrent.Callable;

public class Introspection {
    static final String INITIALIZER = caller();
    final String field = caller();

    static String caller() {
        StackTraceElement[] trace = Thread.currentThread().getStackTrace();
        return trace[0] + " " + trace[1].getMethodName() + " " + trace[2];
    }

    static void show(Callable<Object> action) {
        try {
            Object result = action.call();
            System.out.println(Arrays.deepToString(new Object[] {result})
                    + (result == null ? "" : result.getClass().getName()));
        } catch (Exception failure) {
            System.out.println(failure);
        }
    }

    static void arrays() {
        show(() -> Array.newInstance(String.class, 2));
        show(() -> Array.newInstance(int.class, 2, 3));
        show(() -> Array.newInstance(long[].class, 1, 0, 4));
        show(() -> Array.newInstance(int.class, -1));
        show(() -> Array.newInstance(int.class, 0, -2));
        show(() -> Array.newInstance(int.class));
        show(() -> Array.newInstance(void.class, 1));
        show(() -> Array.getLength("text"));
        show(() -> Array.get(new int[1], 1));
        show(() -> Array.getInt(new String[1], 0));
        show(() -> Array.getInt(new long[1], 0));
        show(() -> Array.getDouble(new char[] {'a'}, 0));
        show(() -> Array.getChar(new char[] {'a'}, 0));
        Object[] values = {true, (byte) 1, 'c', (short) 2, 3, 4L, 5.5f, 6.5, "s", null};
        for (Class<?> type : List.of(boolean.class, byte.class, char.class, short.class, int.class,
                     long.class, float.class, double.class, Number.class)) {
            for (Object value : values) {
                show(() -> {
                    Object array = Array.newInstance(type, 1);
                    Array.set(array, 0, value);
                    return Array.get(array, 0);
                });
            }
        }
        show(() -> {
            Array.setInt(new Integer[1], 0, 1);
            return null;
        });
    }

    public static void main(String[] arguments) {
        System.out.println(INITIALIZER + "\n" + new Introspection().field + "\n" + caller());
        for (Class<?> type :
                List.of(Introspection.class, String.class, Map.Entry.class, int.class, List[].class))
            System.out.println(type.getPackage() + "|" + type.getPackageName());
        System.out.println(List.class.getPackage() == Map.class.getPackage());
        for (String tag :
                List.of("en", "en-US", "EN-gb", "en_US", "", "und", "es-419", "und-FR", "pt_BR-x")) {
            Locale locale = Locale.forLanguageTag(tag);
            System.out.println(locale + " " + locale.toLanguageTag() + " " + locale.equals(Locale.US));
        }
        arrays();
    }
}
