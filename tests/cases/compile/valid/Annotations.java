import java.lang.annotation.*;
import java.util.*;
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE_USE, ElementType.METHOD})
@Repeatable(Notes.class)
@interface Note {
    int LIMIT = 3;
    enum Level { LOW, HIGH }
    int value() default LIMIT;
    Level level() default Level.LOW;
    Class<? extends Number>[] kinds() default {Integer.class};
}
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Notes {
    Note[] value() default @Note(1);
}
class Shop {
    @Note
    @Note(level = Note.Level.HIGH)
    void open(@Note Shop this) {
        final int two = 2;
        @SuppressWarnings({"unused", "unchecked"}) List<@Note(two) String> names = new @Note ArrayList<>();
        int @Note[] sizes = new int @Note[1];
    }
    @Deprecated(since = "2")
    @SafeVarargs
    static <T> void add(T... items) {}
}
