import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** What a grader's lines of JSON say about a class. */
record Tally(int submissions, long notCompiled, long rightValues) {
    private static final Pattern NOT_COMPILED = Pattern.compile("\"status\": ?\"compile-error\"");
    private static final Pattern RIGHT = Pattern.compile("\"metric\": ?\"result\", ?\"passed\": ?true");
    private static final Pattern WRONG = Pattern.compile("\"metric\": ?\"result\", ?\"passed\": ?false");

    static Tally of(Path report) throws IOException {
        List<String> lines = Files.readAllLines(report);
        return new Tally(lines.size(), lines.stream().filter(NOT_COMPILED.asPredicate()).count(),
                lines.stream().filter(RIGHT.asPredicate().and(WRONG.asPredicate().negate())).count());
    }
}
