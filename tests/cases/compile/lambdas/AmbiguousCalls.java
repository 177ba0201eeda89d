import java.util.function.*;

class A {
    void sum(String... all) {}
    void sum(String first, String... rest) {}
    void map(Function<String, String> function) {}
    void map(ToIntFunction<String> function) {}
    void f() {
        sum("a");
        map(text -> 1);
        map((String text) -> 1);
    }
}
