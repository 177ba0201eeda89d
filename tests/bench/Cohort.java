import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Writes a class's work: for each exercise, a folder with `Reference.java` and `submissions/`. */
final class Cohort {
    private static final int ENDLESS_ONE_IN = 25;
    private static final int BROKEN_PERCENT = 3;
    private static final int WRONG_PERCENT = 35;

    private final Random random = new Random(1);
    private final boolean hasEndless;

    Cohort(boolean hasEndless) { this.hasEndless = hasEndless; }

    Path write(Path root, List<Exercise> exercises, int size) throws IOException {
        for (Exercise exercise : exercises) {
            Files.createDirectories(submissions(root.resolve(exercise.method)));
            Files.writeString(reference(root.resolve(exercise.method)), exercise.reference());
        }
        for (int number = 0; number < size; number++) {
            Exercise exercise = exercises.get(number % exercises.size());
            Path file = submissions(root.resolve(exercise.method)).resolve("S" + number + ".java");
            Files.writeString(file, personalise(answer(exercise, number), number));
        }
        return root;
    }

    static Path reference(Path folder) { return folder.resolve("Reference.java"); }

    static Path submissions(Path folder) { return folder.resolve("submissions"); }

    private String answer(Exercise exercise, int number) {
        if (hasEndless && number % ENDLESS_ONE_IN == ENDLESS_ONE_IN - 1) return pick(exercise, "endless");
        int percentile = random.nextInt(100);
        if (percentile < BROKEN_PERCENT) return spoil(pick(exercise, "right"));
        return pick(exercise, percentile < BROKEN_PERCENT + WRONG_PERCENT ? "wrong" : "right");
    }

    private String pick(Exercise exercise, String kind) {
        List<String> answers = exercise.answers(kind);
        return answers.get(random.nextInt(answers.size()));
    }

    private String spoil(String answer) {
        return random.nextBoolean() ? answer.replaceFirst(";", "")
                                    : answer.replaceFirst("return ", "return un");
    }

    /** The added statement makes the compiled code differ too, so that no cache of results can help. */
    private static String personalise(String answer, int number) {
        String method = answer.replaceFirst("\\{\n", "{\n    int student = " + number + ";\n");
        return "public class S" + number + " {\n" + method.indent(4) + "}\n";
    }
}
