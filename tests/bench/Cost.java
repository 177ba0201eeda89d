import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Seconds of CPU time and of wall time. */
record Cost(double cpu, double wall) {
    /** Linux gives times in /proc in this unit, whatever its own timer's rate. */
    private static final double TICKS_A_SECOND = 100;
    /** Fields of /proc/self/stat, counted from the one after the command's name. */
    private static final int OWN_TIMES = 11;
    private static final int CHILDREN_TIMES = 13;

    static Cost ofThisProcess() throws IOException { return read(OWN_TIMES); }

    /** Covers every descendant that has been waited for. */
    static Cost ofChildren() throws IOException { return read(CHILDREN_TIMES); }

    Cost since(Cost start) { return new Cost(cpu - start.cpu, wall - start.wall); }

    private static Cost read(int userField) throws IOException {
        String status = Files.readString(Path.of("/proc/self/stat"));
        String[] fields = status.substring(status.lastIndexOf(')') + 2).split(" ");
        long ticks = Long.parseLong(fields[userField]) + Long.parseLong(fields[userField + 1]);
        return new Cost(ticks / TICKS_A_SECOND, System.nanoTime() / 1e9);
    }
}
