/** Code that looks like the patterns whose checks and loads are dropped, but is not. */
public class NearlyProvedChecks {
    int[] items = {1, 2, 3};
    static int[] shared = {1, 2, 3};
    static int sum;

    static void attempt(String title, Runnable work) {
        sum = 0;
        try {
            work.run();
            System.out.println(title + ": " + sum);
        } catch (ArrayIndexOutOfBoundsException exception) {
            System.out.println(title + ": " + sum + ", " + exception.getMessage());
        } catch (NullPointerException exception) {
            System.out.println(title + ": " + sum + ", null");
        }
    }

    static void loops(int[] given, int start) {
        attempt("up to the length", () -> { for (int i = 0; i <= given.length; i++) sum += given[i]; });
        attempt("from below zero", () -> { for (int i = start; i < given.length; i++) sum += given[i]; });
        attempt("downwards", () -> { for (int i = 0; i < given.length; i--) sum += given[i]; });
        attempt("down from the length", () -> { for (int i = given.length; i >= 0; i--) sum += given[i]; });
        attempt("down past zero", () -> { for (int i = given.length - 1; i >= -1; i--) sum += given[i]; });
        attempt("moved in the body", () -> { for (int i = 0; i < given.length;) sum += given[++i]; });
        attempt("a step that wraps", () -> {
            for (int i = 1; i < given.length; i += Integer.MAX_VALUE) sum += given[i];
        });
        attempt("one more that wraps", () -> {
            int i = Integer.MAX_VALUE;
            if (++i < given.length) sum += given[i];
        });
        attempt("a difference that wraps", () -> {
            for (int i = 0, end = given.length - start; i < end; i++) sum += given[i];
        });
        attempt("another array", () -> {
            int[] array = given;
            for (int i = 0, end = array.length; i < end; i++) {
                sum += array[i];
                array = new int[2];
            }
        });
        attempt("a length that grows", () -> {
            int end = 2;
            int[] array = new int[end++];
            for (int i = 0; i < end; i++) sum += array[i] + 1;
        });
        attempt("null on one way round", () -> {
            int[] array = new int[1];
            for (int i = 0; i < 3; i++) {
                sum += array.length;
                if (i == 1) array = null;
            }
        });
        attempt("changed before a throw", () -> {
            int i = 0;
            sum += given[i];
            try {
                i = 7;
                sum /= start + 1;
                i = 0;
            } catch (ArithmeticException exception) {
                sum += 10;
            }
            sum += given[i];
        });
    }

    void loads(NearlyProvedChecks same, int[] first, int[] second) {
        attempt("an element through an alias", () -> sum = first[1] + (second[1] = 50) + first[1]);
        attempt("a field through an alias", () -> sum = items[2] + (same.items = new int[1]).length + items[2]);
        attempt("a field in a call", () -> sum = shared[2] + shorten() + shared[2]);
        attempt("an index in between", () -> {
            int i = 1;
            sum = first[i - 1] + i++ + first[i - 1];
        });
    }

    static int shorten() { return (shared = new int[1]).length; }

    public static void main(String[] arguments) {
        int[] array = {1, 2, 3};
        loops(array, -1);
        NearlyProvedChecks object = new NearlyProvedChecks();
        object.loads(object, array, array);
    }
}
