import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * The rival: grades a whole class in one JVM, on every core, with no isolation. Prints its last pass's cost.
 */
public final class JvmGrader {
    private static final int BATCH_SIZE = 32;

    public static void main(String[] arguments) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            Cost lastPass = null;
            for (int left = Integer.parseInt(arguments[2]); left > 0; left--) {
                Cost start = Cost.ofThisProcess();
                gradeClass(threads, Path.of(arguments[0]), Path.of(arguments[1]));
                lastPass = Cost.ofThisProcess().since(start);
            }
            System.out.println(lastPass.cpu() + " " + lastPass.wall());
        } finally {
            threads.shutdownNow();
        }
    }

    private static void gradeClass(ExecutorService threads, Path cohort, Path report) throws Exception {
        List<Future<String>> results = new ArrayList<>();
        for (Path folder : Exercise.entries(cohort)) {
            Suite suite = new Suite(folder);
            List<Path> files = Exercise.entries(Cohort.submissions(folder));
            for (int first = 0; first < files.size(); first += BATCH_SIZE) {
                List<Path> share = files.subList(first, Math.min(first + BATCH_SIZE, files.size()));
                results.add(threads.submit(() -> gradeBatch(suite, share)));
            }
        }
        try (Writer output = Files.newBufferedWriter(report)) {
            for (Future<String> result : results) output.write(result.get());
        }
    }

    private static String gradeBatch(Suite suite, List<Path> files)
            throws IOException, ReflectiveOperationException {
        Map<String, String> sources = new LinkedHashMap<>();
        for (Path file : files)
            sources.put(file.getFileName().toString().replace(".java", ""), Files.readString(file));
        Batch batch = new Batch(sources);
        StringBuilder lines = new StringBuilder();
        for (String name : sources.keySet()) lines.append(suite.grade(batch, name)).append('\n');
        return lines.toString();
    }
}
