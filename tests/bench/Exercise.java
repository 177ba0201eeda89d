import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One file of `exercises/`: a reference, then answers, each under a line that gives its kind. */
final class Exercise {
    private static final String HEADING = "=== ";

    final String method;
    private final List<String> sections;

    private Exercise(Path file) throws IOException {
        method = file.getFileName().toString().replace(".txt", "");
        sections = List.of(Files.readString(file).split(HEADING));
    }

    static List<Exercise> readAll(Path folder) throws IOException {
        List<Exercise> exercises = new ArrayList<>();
        for (Path file : entries(folder)) exercises.add(new Exercise(file));
        return exercises;
    }

    static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    String reference() { return sections.get(0); }

    List<String> answers(String kind) {
        return sections.stream()
                .filter(section -> section.startsWith(kind + "\n"))
                .map(section -> section.substring(kind.length() + 1))
                .toList();
    }
}
