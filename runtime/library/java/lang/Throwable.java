package java.lang;

import assay.Machine;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.Arrays;

public class Throwable implements Serializable {
    private static final int MOST_CAUSES_PRINTED = 20;

    private final String message;
    private Throwable cause;
    private boolean hasCause, refusesSuppressed;
    private Throwable[] suppressed;
    int[] sites = Machine.callSites();

    public Throwable() { message = null; }

    public Throwable(String message) { this.message = message; }

    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }

    public Throwable(String message, Throwable cause) {
        this.message = message;
        this.cause = cause;
        hasCause = true;
    }

    protected Throwable(String message, Throwable cause, boolean allowsSuppressed, boolean hasTrace) {
        this(message, cause);
        refusesSuppressed = !allowsSuppressed;
        if (!hasTrace) sites = new int[1];
    }

    public String getMessage() { return message; }

    public String getLocalizedMessage() { return getMessage(); }

    public Throwable getCause() { return cause; }

    public Throwable initCause(Throwable cause) {
        if (hasCause)
            throw new IllegalStateException(
                    "Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        hasCause = true;
        return this;
    }

    public String toString() {
        String text = getLocalizedMessage();
        return text == null ? getClass().getName() : getClass().getName() + ": " + text;
    }

    public final void addSuppressed(Throwable exception) {
        if (exception == this)
            throw new IllegalArgumentException("Self-suppression not permitted", exception);
        if (exception == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (refusesSuppressed) return;
        suppressed = suppressed == null ? new Throwable[1] : Arrays.copyOf(suppressed, suppressed.length + 1);
        suppressed[suppressed.length - 1] = exception;
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public Throwable fillInStackTrace() {
        sites = Machine.callSites();
        return this;
    }

    /** Holds the program's own calls only, less those between this exception's constructors. */
    public StackTraceElement[] getStackTrace() {
        int first = 0;
        while (first < sites.length - 1 && Machine.siteLine(sites[first]) < 0) first++;
        StackTraceElement[] trace = new StackTraceElement[sites.length - 1 - first];
        for (int index = 0; index < trace.length; index++) {
            int site = sites[first + index];
            trace[index] = new StackTraceElement(Machine.siteName(site, 0), Machine.siteName(site, 1),
                    Machine.siteName(site, 2), Math.abs(Machine.siteLine(site)));
        }
        return trace;
    }

    public void printStackTrace() { printStackTrace(System.err); }

    public void printStackTrace(PrintStream stream) { stream.print(report()); }

    public void printStackTrace(PrintWriter writer) { writer.print(report()); }

    private String report() {
        StringBuilder text = new StringBuilder();
        Throwable each = this;
        for (int count = 0; each != null && count < MOST_CAUSES_PRINTED; count++, each = each.getCause()) {
            text.append(count == 0 ? "" : "Caused by: ").append(each).append('\n');
            for (StackTraceElement element : each.getStackTrace())
                text.append("\tat ").append(element).append('\n');
        }
        return text.toString();
    }
}
