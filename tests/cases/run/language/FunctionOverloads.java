import java.io.IOException;
import java.util.function.*;

public class FunctionOverloads {
    static String by(ToIntFunction<String> code) { return "int"; }
    static String by(Function<String, String> code) { return "text"; }
    static String get(IntSupplier code) { return "int"; }
    static String get(DoubleSupplier code) { return "double"; }
    static String get(Supplier<String> code) { return "text"; }
    static String take(IntConsumer code) { return "int"; }
    static String take(Consumer<String> code) { return "text"; }
    static void text(String value) {}
    static double half() { return 0.5; }

    public static void main(String[] arguments) {
        System.out.println(by(String::length) + by(String::trim) + get(FunctionOverloads::half) + get("a"::length) + get("a"::trim) + take(FunctionOverloads::text));
    }
}
