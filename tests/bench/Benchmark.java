import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Runs each job under assay and under JvmGrader, and prints what they cost. */
public final class Benchmark {
    private static final int CHECK_REPEATS = 101;
    private static final int WARM_PASS = 3;

    private final String assay;
    private final List<Exercise> exercises;
    private final Path workspace;
    private final int cores = Runtime.getRuntime().availableProcessors();

    private Benchmark(String assay, List<Exercise> exercises, Path workspace) {
        this.assay = assay;
        this.exercises = exercises;
        this.workspace = workspace;
    }

    public static void main(String[] arguments) throws Exception {
        List<Exercise> exercises = Exercise.readAll(Path.of(arguments[1]));
        Benchmark benchmark = new Benchmark(arguments[0], exercises, Path.of(arguments[2]));
        System.out.printf("%d cores, JDK %s%n", benchmark.cores, Runtime.version());
        benchmark.compare("An ordinary class", setting("CLASS_SIZE", 10_000), false);
        benchmark.compare("A class in which 1 in 25 never ends", setting("ENDLESS_SIZE", 1_000), true);
        benchmark.timeOneCheck();
        benchmark.measureMemory(setting("MEMORY_SIZE", 100_000));
    }

    private static int setting(String name, int usual) {
        String value = System.getenv(name);
        return value == null ? usual : Integer.parseInt(value);
    }

    private void compare(String title, int size, boolean hasEndless) throws Exception {
        Path folder = Files.createTempDirectory(workspace, "job");
        Path cohort = new Cohort(hasEndless).write(folder.resolve("class"), exercises, size);
        Path assayReport = folder.resolve("assay.jsonl");
        Path jvmReport = folder.resolve("jvm.jsonl");
        Cost ours = timeAssay(cohort, assayReport);
        Cost whole = timeJvm(cohort, jvmReport);
        Tally tally = agreedTally(assayReport, jvmReport);
        System.out.printf(
                "%n%s: %,d submissions. Both find that %,d return the right values and %,d do not compile.%n",
                title, size, tally.rightValues(), tally.notCompiled());
        System.out.printf("  %-18s %9s %9s %12s %12s%n", "ms a submission", "CPU", "wall", "CPU / assay",
                "wall / assay");
        printRow("assay", ours, ours, size);
        printRow("JVM, whole job", whole, ours, size);
        printRow("JVM, once warm", timeWarmJvm(cohort, jvmReport), ours, size);
    }

    private static Tally agreedTally(Path assayReport, Path jvmReport) throws IOException {
        Tally ours = Tally.of(assayReport);
        Tally theirs = Tally.of(jvmReport);
        if (!ours.equals(theirs))
            throw new IllegalStateException("assay has " + ours + ", the JVM " + theirs);
        return ours;
    }

    private static void printRow(String name, Cost cost, Cost ours, int size) {
        System.out.printf("  %-18s %9.3f %9.3f %12.2f %12.2f%n", name, 1000 * cost.cpu() / size,
                1000 * cost.wall() / size, cost.cpu() / ours.cpu(), cost.wall() / ours.wall());
    }

    private Cost timeAssay(Path cohort, Path report) throws Exception {
        Cost start = Cost.ofChildren();
        for (Path folder : Exercise.entries(cohort)) {
            finish(start(Redirect.appendTo(report.toFile()), gradeCommand(folder)));
        }
        return Cost.ofChildren().since(start);
    }

    private Cost timeJvm(Path cohort, Path report) throws Exception {
        Cost start = Cost.ofChildren();
        finish(start(Redirect.DISCARD, jvmCommand(cohort, report, 1)));
        return Cost.ofChildren().since(start);
    }

    private Cost timeWarmJvm(Path cohort, Path report) throws Exception {
        Process grader = start(Redirect.PIPE, jvmCommand(cohort, report, WARM_PASS));
        String[] lastPass = grader.inputReader().readLine().split(" ");
        finish(grader);
        return new Cost(Double.parseDouble(lastPass[0]), Double.parseDouble(lastPass[1]));
    }

    private void timeOneCheck() throws Exception {
        Path reference = Files.writeString(workspace.resolve("Reference.java"), exercises.get(0).reference());
        Path submission = Files.copy(reference, workspace.resolve("Submission.java"));
        long[] nanoseconds = new long[CHECK_REPEATS];
        for (int repeat = 0; repeat < CHECK_REPEATS; repeat++) {
            long start = System.nanoTime();
            finish(start(Redirect.DISCARD, assay, "check", reference.toString(), submission.toString()));
            nanoseconds[repeat] = System.nanoTime() - start;
        }
        Arrays.sort(nanoseconds);
        System.out.printf("%nOne `assay check`, from launch to exit: %.1f ms (median of %d)%n",
                nanoseconds[CHECK_REPEATS / 2] / 1e6, CHECK_REPEATS);
    }

    private void measureMemory(int size) throws Exception {
        Path cohort = new Cohort(false).write(workspace.resolve("memory"), exercises.subList(0, 1), size);
        Process judge = start(Redirect.DISCARD, gradeCommand(cohort.resolve(exercises.get(0).method)));
        PeakMemory peak = new PeakMemory();
        peak.watch(judge);
        finish(judge);
        System.out.printf(
                "Peak memory in one job of %,d submissions: judge %.1f MB, largest worker %.1f MB%n", size,
                peak.judgeKilobytes / 1024.0, peak.workerKilobytes / 1024.0);
    }

    private String[] gradeCommand(Path folder) {
        return new String[] {assay, "grade", "--format", "jsonl", "--jobs", Integer.toString(cores),
                Cohort.reference(folder).toString(), Cohort.submissions(folder).toString()};
    }

    private static String[] jvmCommand(Path cohort, Path report, int passes) {
        return new String[] {Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseParallelGC", "-cp", System.getProperty("java.class.path"), "JvmGrader",
                cohort.toString(), report.toString(), Integer.toString(passes)};
    }

    private static Process start(Redirect output, String... command) throws IOException {
        return new ProcessBuilder(command).redirectOutput(output).redirectError(Redirect.INHERIT).start();
    }

    private static void finish(Process process) throws InterruptedException {
        int status = process.waitFor();
        if (status != 0) throw new IllegalStateException("a grader ended with status " + status);
    }
}
