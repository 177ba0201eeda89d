import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Says what a program prints on this JVM. */
final class Oracle {
    /** Linking each concatenation through invokedynamic would take longer than running the program. */
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);

    /**
     * Empty where javac itself crashes, as version 17 does on some compound assignments that involve boxes.
     */
    Optional<List<String>> run(Path program) throws ReflectiveOperationException {
        ClassCollector collector = new ClassCollector(files);
        if (!compile(program, collector)) return Optional.empty();
        try {
            return Optional.of(runMain(new Loader(collector.classes).loadClass("Main")));
        } catch (VerifyError invalidBytecode) {
            return Optional.empty();
        }
    }

    private static List<String> runMain(Class<?> main) throws ReflectiveOperationException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            main.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        return printed.toString(StandardCharsets.UTF_8).lines().toList();
    }

    private boolean compile(Path program, ClassCollector collector) {
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        var sources = files.getJavaFileObjects(program);
        boolean compiled =
                compiler.getTask(Writer.nullWriter(), collector, errors, OPTIONS, null, sources).call();
        if (compiled || errors.getDiagnostics().isEmpty()) return compiled;
        throw new IllegalStateException(
                "the grammar made a program that is not Java: " + errors.getDiagnostics());
    }

    private static final class ClassCollector extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, ByteArrayOutputStream> classes = new HashMap<>();

        ClassCollector(JavaFileManager files) { super(files); }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(source.toUri(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                }
            };
        }
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, ByteArrayOutputStream> classes;

        Loader(Map<String, ByteArrayOutputStream> classes) { this.classes = classes; }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
            byte[] code = classes.get(name).toByteArray();
            return defineClass(name, code, 0, code.length);
        }
    }
}
