import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;

/** Classes that share one run of the compiler and one loader, as submissions share a libtcc unit in assay. */
final class Batch extends ClassLoader {
    private static final JdkClasses JDK = new JdkClasses();
    private static final CompilerOptions OPTIONS = options();
    private static final DefaultProblemFactory PROBLEMS = new DefaultProblemFactory();
    private static final byte[] COUNTERS = countersClassFile();

    private final Map<String, byte[]> classFiles = new HashMap<>();

    /** Takes the source of each class by its name. */
    Batch(Map<String, String> sources) {
        super(null);
        classFiles.put("Counters", COUNTERS);
        ICompilationUnit[] units =
                sources.keySet()
                        .stream()
                        .map(name
                                -> new CompilationUnit(sources.get(name).toCharArray(), name + ".java", null))
                        .toArray(ICompilationUnit[] ::new);
        new Compiler(
                JDK, DefaultErrorHandlingPolicies.proceedWithAllProblems(), OPTIONS, this::keep, PROBLEMS)
                .compile(units);
    }

    boolean hasCompiled(String name) { return classFiles.containsKey(name); }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] classFile = classFiles.get(name);
        if (classFile == null) throw new ClassNotFoundException(name);
        return defineClass(name, classFile, 0, classFile.length);
    }

    private void keep(CompilationResult result) {
        if (result.hasErrors()) return;
        for (ClassFile file : result.getClassFiles()) {
            classFiles.put(
                    CharOperation.toString(file.getCompoundName()), Instrumenter.instrument(file.getBytes()));
        }
    }

    /** Java 8 keeps the compiler off modules, and concatenation off invokedynamic. Both cost time. */
    private static CompilerOptions options() {
        Map<String, String> settings = new CompilerOptions().getMap();
        settings.replaceAll(
                (name, value) -> CompilerOptions.WARNING.equals(value) ? CompilerOptions.IGNORE : value);
        settings.put(CompilerOptions.OPTION_Compliance, CompilerOptions.VERSION_1_8);
        settings.put(CompilerOptions.OPTION_Source, CompilerOptions.VERSION_1_8);
        settings.put(CompilerOptions.OPTION_TargetPlatform, CompilerOptions.VERSION_1_8);
        return new CompilerOptions(settings);
    }

    private static byte[] countersClassFile() {
        try (InputStream stream = Batch.class.getResourceAsStream("Counters.class")) {
            return stream.readAllBytes();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
