package java.lang;

import assay.Machine;
import java.time.Duration;

/** There is only the main thread, and its sleep takes no real time. */
public class Thread implements Runnable {
    private static final Thread MAIN = new Thread();

    private boolean isInterrupted;

    private Thread() {}

    public static Thread currentThread() { return MAIN; }

    public static boolean interrupted() {
        boolean wasInterrupted = MAIN.isInterrupted;
        MAIN.isInterrupted = false;
        return wasInterrupted;
    }

    public static void sleep(long milliseconds) throws InterruptedException { sleep(milliseconds, 0); }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        if (milliseconds < 0) throw new IllegalArgumentException("timeout value is negative");
        if (nanoseconds < 0 || nanoseconds > 999_999)
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        if (interrupted()) throw new InterruptedException("sleep interrupted");
        Machine.sleep(milliseconds * 1_000_000 + nanoseconds);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        if (!duration.isNegative()) sleep(duration.toMillis(), duration.getNano() % 1_000_000);
    }

    public void run() {}

    public void interrupt() { isInterrupted = true; }

    public boolean isInterrupted() { return isInterrupted; }

    public final String getName() { return "main"; }

    public String toString() { throw Machine.unsupported("the text of a Thread"); }
}
