package java.util.logging;

import assay.Machine;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Logs as the JDK does when it is not configured: from INFO up, to standard error. */
public class Logger {
    private static final Map<String, Logger> NAMED = new HashMap<>();

    private final String name;

    private Logger(String name) { this.name = Objects.requireNonNull(name); }

    public static Logger getLogger(String name) { return NAMED.computeIfAbsent(name, Logger::new); }

    public static Logger getLogger(String name, String bundle) {
        throw Machine.unsupported("a resource bundle");
    }

    public static final Logger getGlobal() { return getLogger("global"); }

    public String getName() { return name; }

    public boolean isLoggable(Level level) { return level.intValue() >= Level.INFO.intValue(); }

    public void log(Level level, String message) { log(level, message, (Throwable) null); }

    public void log(Level level, Supplier<String> message) { log(level, (Throwable) null, message); }

    public void log(Level level, Throwable thrown, Supplier<String> message) {
        if (isLoggable(level)) log(level, message.get(), thrown);
    }

    public void log(Level level, String message, Object parameter) {
        log(level, message, new Object[] {parameter});
    }

    public void log(Level level, String message, Object[] parameters) {
        if (isLoggable(level) && message != null && message.contains("{"))
            throw Machine.unsupported("parameters in a log message");
        log(level, message);
    }

    public void log(Level level, String message, Throwable thrown) {
        if (!isLoggable(level)) return;
        String time = LocalDateTime.now().format(DateTimeFormatter.ofPattern("MMM dd, y h:mm:ss a"));
        System.err.println(time + " " + caller() + "\n" + level + ": " + message);
        if (thrown == null) return;
        thrown.printStackTrace();
        System.err.println();
    }

    private String caller() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!frame.getClassName().equals(getClass().getName()))
                return frame.getClassName() + " " + frame.getMethodName();
        }
        return name;
    }

    public void severe(String message) { log(Level.SEVERE, message); }

    public void severe(Supplier<String> message) { log(Level.SEVERE, message); }

    public void warning(String message) { log(Level.WARNING, message); }

    public void warning(Supplier<String> message) { log(Level.WARNING, message); }

    public void info(String message) { log(Level.INFO, message); }

    public void info(Supplier<String> message) { log(Level.INFO, message); }

    public void fine(String message) { log(Level.FINE, message); }

    public void fine(Supplier<String> message) { log(Level.FINE, message); }
}
