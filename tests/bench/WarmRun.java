import java.lang.reflect.Method;

/** Prints the least seconds that several calls of one workload take: WarmRun CLASS SIZE */
final class WarmRun {
    private static final int ROUNDS = 5;

    private WarmRun() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Method run = Class.forName(arguments[0]).getDeclaredMethod("run", int.class);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            run.invoke(null, Integer.parseInt(arguments[1]));
            least = Math.min(least, System.nanoTime() - start);
        }
        System.out.println(least / 1e9);
    }
}
