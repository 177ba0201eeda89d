import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One exercise's tests on the JVM, with what the reference does on each. */
final class Suite {
    private static final Pattern TEST = Pattern.compile("@Test\\((.*)\\)");
    private static final List<String> METRICS =
            List.of("loop_iterations", "array_reads", "array_writes", "recursive_calls");

    private record Observation(Object result, long[] counts) {}

    private final String methodName;
    private final Object[][] inputs;
    private final List<Observation> expected;

    Suite(Path folder) throws IOException, ReflectiveOperationException {
        String reference = Files.readString(Cohort.reference(folder));
        Batch batch = new Batch(Map.of("Reference", reference, "Inputs", inputsSource(reference)));
        methodName = folder.getFileName().toString();
        inputs = (Object[][]) batch.loadClass("Inputs").getField("ALL").get(null);
        expected = observe(batch, "Reference");
    }

    /** Gives a line of JSON that has the core of assay's report: no locations and no messages. */
    String grade(Batch batch, String name) throws ReflectiveOperationException {
        String opening = "{\"submission\":\"" + name + "\",";
        if (!batch.hasCompiled(name)) return opening + "\"status\":\"compile-error\"}";
        List<Observation> found = observe(batch, name);
        StringJoiner tests = new StringJoiner(",", opening + "\"tests\":[", "]}");
        for (int test = 0; test < inputs.length; test++)
            tests.add(checks(expected.get(test), found.get(test)));
        return tests.toString();
    }

    private static String inputsSource(String reference) {
        String rows = TEST.matcher(reference)
                              .results()
                              .map(test -> "{" + test.group(1) + "}")
                              .collect(Collectors.joining(","));
        return "public class Inputs { public static final Object[][] ALL = {" + rows + "}; }";
    }

    /** No answer has static state, so a class is loaded once for all of its tests. */
    private List<Observation> observe(Batch batch, String className) throws ReflectiveOperationException {
        Supplier<?> counters = (Supplier<?>) batch.loadClass("Counters").getConstructor().newInstance();
        Method method = testedMethod(batch.loadClass(className));
        List<Observation> observations = new ArrayList<>();
        counters.get();
        for (Object[] input : inputs)
            observations.add(new Observation(call(method, input), (long[]) counters.get()));
        return observations;
    }

    private Method testedMethod(Class<?> type) throws NoSuchMethodException {
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals(methodName)) continue;
            method.setAccessible(true);
            return method;
        }
        throw new NoSuchMethodException(methodName);
    }

    private static Object call(Method method, Object[] input) throws IllegalAccessException {
        Object[] arguments = input.clone();
        Arrays.setAll(arguments, index -> input[index] instanceof int[] array ? array.clone() : input[index]);
        try {
            return method.invoke(null, arguments);
        } catch (InvocationTargetException thrown) {
            return thrown.getCause().getClass();
        }
    }

    private static String checks(Observation expected, Observation found) {
        StringBuilder json = new StringBuilder("[{\"metric\":\"result\",\"passed\":");
        json.append(Objects.deepEquals(expected.result(), found.result())).append('}');
        for (int metric = 0; metric < METRICS.size(); metric++) {
            long wanted = expected.counts()[metric];
            long counted = found.counts()[metric];
            json.append(",{\"metric\":\"")
                    .append(METRICS.get(metric))
                    .append("\",\"passed\":")
                    .append(wanted == counted);
            json.append(",\"expected\":").append(wanted).append(",\"found\":").append(counted).append('}');
        }
        return json.append(']').toString();
    }
}
