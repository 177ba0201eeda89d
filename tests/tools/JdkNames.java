import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the running JDK's public names in the format that translate/check/jdk.c reads. */
public class JdkNames {
    public static void main(String[] arguments) throws IOException {
        Path library = Path.of(arguments[0]);
        Set<String> lines = new TreeSet<>();
        try (Stream<Path> files =
                        Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
            files.map(JdkNames::publicClass)
                    .filter(type -> type != null)
                    .forEach(type -> lines.add(line(type, library)));
        }
        lines.remove("");
        lines.forEach(System.out::println);
    }

    static Class<?> publicClass(Path file) {
        String name = file.getNameCount() < 4
                ? ""
                : file.subpath(2, file.getNameCount()).toString().replace('/', '.');
        if (!name.endsWith(".class") || !name.startsWith("java")) return null;
        try {
            Class<?> type = Class.forName(
                    name.substring(0, name.lastIndexOf('.')), false, ClassLoader.getSystemClassLoader());
            return Modifier.isPublic(type.getModifiers())
                            && type.getModule().isExported(type.getPackageName())
                    ? type
                    : null;
        } catch (ClassNotFoundException | LinkageError unavailable) {
            return null;
        }
    }

    static String line(Class<?> type, Path library) {
        boolean isInLibrary =
                Files.exists(library.resolve(type.getNestHost().getName().replace('.', '/') + ".java"));
        if (!isInLibrary) return type.isMemberClass() ? "" : type.getName() + ":";
        Set<String> members = new TreeSet<>();
        for (Executable constructor : type.getDeclaredConstructors()) add(members, constructor, "new");
        addMembers(members, type, type, library);
        return type.getName() + ":"
                + members.stream().map(member -> " " + member).collect(Collectors.joining());
    }

    /** A supertype that the library has gets a line of its own. */
    static void addMembers(Set<String> members, Class<?> start, Class<?> type, Path library) {
        if (type == null) return;
        boolean hasOwnLine = Modifier.isPublic(type.getModifiers())
                && Files.exists(library.resolve(type.getName().replace('.', '/') + ".java"));
        if (type != start && hasOwnLine) return;
        for (Executable method : type.getDeclaredMethods()) add(members, method, method.getName());
        for (Member field : type.getDeclaredFields()) add(members, field, field.getName());
        for (Class<?> nested : type.getDeclaredClasses())
            if (Modifier.isPublic(nested.getModifiers())) members.add(nested.getSimpleName());
        addMembers(members, start, type.getSuperclass(), library);
        for (Class<?> parent : type.getInterfaces()) addMembers(members, start, parent, library);
    }

    static void add(Set<String> members, Member member, String name) {
        if (member.isSynthetic() || (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0)
            return;
        if (member instanceof Executable executable)
            name += Arrays.stream(executable.getParameterTypes())
                            .map(Class::getSimpleName)
                            .collect(Collectors.joining(",", "(", ")"));
        members.add(name);
    }
}
