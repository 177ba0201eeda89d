import java.util.Objects;

public class ObjectHelpers {
    public static void main(String[] args) {
        System.out.println(Objects.equals(null, null) + " " + Objects.equals("a", null) + " "
                + Objects.deepEquals(new int[] {1}, new int[] {1}));
        System.out.println(Objects.hash(1, "a", null) + " " + Objects.hashCode(null) + " "
                + Objects.toString(null, "none") + " " + Objects.requireNonNullElse(null, 4));
        printFailure(() -> Objects.checkIndex(3, 3));
        printFailure(() -> Objects.checkFromToIndex(2, 1, 3));
        printFailure(() -> Objects.checkFromIndexSize(2, 2, 3));
    }

    static void printFailure(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException failure) {
            System.out.println(failure);
        }
    }
}
