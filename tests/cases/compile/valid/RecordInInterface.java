import java.util.*;

interface A {
    record R<T>(List<T> l, int... n) implements A {
        public R {}
        public static <T> R<T> of() {
            return new R<>(null);
        }
    }
}
