import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** The high-water marks of resident memory in a judge and in its workers, read while they run. */
final class PeakMemory {
    private static final int INTERVAL_MILLISECONDS = 20;

    long judgeKilobytes;
    long workerKilobytes;

    void watch(Process judge) throws InterruptedException {
        do {
            judgeKilobytes = Math.max(judgeKilobytes, highWaterMark(judge.toHandle()));
            workerKilobytes =
                    judge.children().mapToLong(PeakMemory::highWaterMark).reduce(workerKilobytes, Math::max);
        } while (!judge.waitFor(INTERVAL_MILLISECONDS, TimeUnit.MILLISECONDS));
    }

    private static long highWaterMark(ProcessHandle process) {
        try {
            for (String line : Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"))) {
                if (line.startsWith("VmHWM:")) return Long.parseLong(line.replaceAll("\\D", ""));
            }
            return 0;
        } catch (IOException alreadyEnded) {
            return 0;
        }
    }
}
