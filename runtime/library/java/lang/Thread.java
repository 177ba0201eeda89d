package java.lang;

import assay.Machine;

/** Only sleeping is supported, and it takes no real time. */
public class Thread {
    private Thread() {}

    public static void sleep(long milliseconds) throws InterruptedException { sleep(milliseconds, 0); }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        if (milliseconds < 0) throw new IllegalArgumentException("timeout value is negative");
        if (nanoseconds < 0 || nanoseconds > 999_999) throw new IllegalArgumentException("nanosecond timeout value out of range");
        Machine.sleep(milliseconds * 1_000_000 + nanoseconds);
    }
}
