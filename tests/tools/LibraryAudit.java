import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compares the library's declarations with the running JDK's public ones and prints each difference that
 * could change how a program compiles. With --missing it also lists the members that the library could have
 * but lacks.
 *
 * Usage: java tests/tools/LibraryAudit.java runtime/library [--missing]
 */
public class LibraryAudit {
    /**
     * The compiler itself names enum constants. Only the library implements streams and extends Calendar,
     * TimeZone and MessageDigest, and Calendar's isSet is a protected field as well as a method. KeySetView
     * is final, and inherits from AbstractCollection here. Only the library implements Path, FileSystem and
     * the types of reflection.
     */
    static final String INTENDED =
            "java.lang.Enum.<init>.*|\\w*Stream\\.(takeWhile|dropWhile|toList).*abstract.*"
            + "|.*\\.(BaseStream|Calendar|TimeZone|MessageDigest)\\..*: missing abstract method"
            + "|.*\\.(Path|FileSystem|GenericDeclaration|TypeVariable)\\..*: missing abstract method"
            + "|Executable\\..*abstract.*"
            + "|java.util.Calendar.isSet: missing overload"
            + "|ConcurrentHashMap.KeySetView( supertypes|.*final).*";

    final JavacTask library;
    final JavacTask jdk;
    final Map<String, TypeElement> classes = new TreeMap<>();
    final Set<String> faults = new TreeSet<>();
    final Map<String, Set<String>> missing = new TreeMap<>();

    public static void main(String[] arguments) throws IOException {
        LibraryAudit audit = new LibraryAudit(Path.of(arguments[0]));
        audit.classes.values().forEach(audit::compareClass);
        if (arguments.length > 1)
            audit.missing.forEach((name, members) -> System.out.println(name + " " + members));
        audit.faults.removeIf(fault -> fault.matches(INTENDED));
        audit.faults.forEach(System.out::println);
        System.exit(audit.faults.isEmpty() ? 0 : 1);
    }

    LibraryAudit(Path root) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        List<Path> sources;
        try (Stream<Path> paths = Files.walk(root.resolve("java"))) {
            sources = paths.filter(Files::isRegularFile).toList();
        }
        List<String> options = List.of("--patch-module", "java.base=" + root, "-proc:none");
        // The JDK's other classes do not fit the library's, so javac's complaints mean nothing here.
        library = (JavacTask) compiler.getTask(
                null, files, ignored -> {}, options, null, files.getJavaFileObjectsFromPaths(sources));
        jdk = (JavacTask) compiler.getTask(null, null, null, null, null, null);
        for (Path source : sources)
            collect(library.getElements().getTypeElement(
                    root.relativize(source).toString().replace(".java", "").replace('/', '.')));
    }

    void collect(TypeElement type) {
        if (!isVisible(type)) return;
        classes.put(type.toString(), type);
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::collect);
    }

    void compareClass(TypeElement ours) {
        TypeElement theirs = jdk.getElements().getTypeElement(ours.toString());
        if (theirs == null || !isVisible(theirs)) {
            faults.add(ours + ": not in the JDK");
            return;
        }
        compare(ours.toString(), heading(ours), heading(theirs));
        compare(ours + " supertypes", supertypes(library, ours.asType()).toString(),
                supertypes(jdk, theirs.asType()).toString());
        Map<String, Member> ourMembers = members(library, ours);
        Map<String, Member> theirMembers = members(jdk, theirs);
        ourMembers.forEach((key, member) -> compareMember(ours + "." + key, member, theirMembers.get(key)));
        theirMembers.forEach((key, member) -> {
            if (!ourMembers.containsKey(key)) noteMissing(ours, key, member, ourMembers);
        });
    }

    void compareMember(String name, Member ours, Member theirs) {
        if (theirs == null && ours.isOwn) faults.add(name + ": not in the JDK");
        if (theirs != null && (ours.isOwn || theirs.isOwn)) compare(name, ours.signature, theirs.signature);
    }

    void noteMissing(TypeElement owner, String key, Member member, Map<String, Member> present) {
        if (!member.isOwn || !member.isExpressible) return;
        boolean isOverload = !member.name.equals("<init>")
                && present.keySet().stream().anyMatch(other -> other.startsWith(member.name + "("));
        if (isOverload)
            faults.add(owner + "." + key + ": missing overload");
        else if (member.signature.contains("abstract"))
            faults.add(owner + "." + key + ": missing abstract method");
        missing.computeIfAbsent(owner.toString(), name -> new TreeSet<>()).add(member.name);
    }

    void compare(String name, String ours, String theirs) {
        if (!ours.equals(theirs))
            faults.add((name + ": " + ours + " but the JDK has " + theirs)
                               .replaceAll("java(\\.[a-z]+)+\\.", ""));
    }

    static String heading(TypeElement type) {
        return modifiers(type) + " " + type.getKind()
                + bounds(type.getTypeParameters().stream().map(Element::asType).toList());
    }

    /** Only those that the library has. */
    Set<String> supertypes(JavacTask task, TypeMirror type) {
        Set<String> all = new TreeSet<>();
        for (TypeMirror parent : task.getTypes().directSupertypes(type)) {
            if (isInLibrary(parent)) all.add(spell(parent));
            all.addAll(supertypes(task, parent));
        }
        return all;
    }

    /** A class owns what it declares, and what it inherits from classes that programs cannot name. */
    record Member(String name, String signature, boolean isOwn, boolean isExpressible) {}

    Map<String, Member> members(JavacTask task, TypeElement owner) {
        Map<String, Member> members = new TreeMap<>();
        List<? extends Element> all = task.getElements().getAllMembers(owner);
        for (Element element : all) {
            if (!isVisible(element) || element instanceof TypeElement
                    || isOverridden(task, owner, element, all))
                continue;
            TypeMirror type = task.getTypes().asMemberOf((DeclaredType) owner.asType(), element);
            Element declarer = element.getEnclosingElement();
            String name = element.getSimpleName().toString();
            String key = type instanceof ExecutableType method ? name
                            + method.getParameterTypes()
                                      .stream()
                                      .map(task.getTypes()::erasure)
                                      .map(LibraryAudit::spell)
                                      .collect(Collectors.joining(",", "(", ")"))
                                                               : name;
            members.putIfAbsent(key,
                    new Member(name, signature(element, type),
                            declarer == owner || !isInLibrary(declarer.asType()), isInLibrary(type)));
        }
        return members;
    }

    static boolean isOverridden(
            JavacTask task, TypeElement owner, Element element, List<? extends Element> all) {
        return element instanceof ExecutableElement method
                && ElementFilter.methodsIn(all).stream().anyMatch(
                        other -> task.getElements().overrides(other, method, owner));
    }

    boolean isInLibrary(TypeMirror type) {
        if (type instanceof ArrayType array) return isInLibrary(array.getComponentType());
        if (type instanceof ExecutableType method)
            return method.getParameterTypes().stream().allMatch(this::isInLibrary)
                    && isInLibrary(method.getReturnType());
        return !(type instanceof DeclaredType declared)
                || classes.containsKey(declared.asElement().toString());
    }

    static String signature(Element element, TypeMirror type) {
        if (element instanceof VariableElement field)
            return modifiers(field) + " " + spell(type) + " = " + field.getConstantValue();
        ExecutableType method = (ExecutableType) type;
        return modifiers(element) + bounds(method.getTypeVariables()) + " " + spell(method.getReturnType())
                + spell(method.getParameterTypes()) + (((ExecutableElement) element).isVarArgs() ? "..." : "")
                + " throws "
                + method.getThrownTypes()
                          .stream()
                          .filter(LibraryAudit::isChecked)
                          .map(LibraryAudit::spell)
                          .sorted()
                          .toList();
    }

    static boolean isChecked(TypeMirror thrown) {
        if (!(thrown instanceof DeclaredType declared)) return true;
        return !declared.toString().equals("java.lang.RuntimeException")
                && isChecked(((TypeElement) declared.asElement()).getSuperclass());
    }

    static Set<Modifier> modifiers(Element element) {
        Set<Modifier> modifiers = new TreeSet<>(element.getModifiers());
        modifiers.retainAll(Set.of(
                Modifier.PUBLIC, Modifier.PROTECTED, Modifier.STATIC, Modifier.FINAL, Modifier.ABSTRACT));
        if (element.getKind() == ElementKind.ENUM)
            modifiers.removeAll(Set.of(Modifier.FINAL, Modifier.ABSTRACT));
        return modifiers;
    }

    static String bounds(List<? extends TypeMirror> variables) {
        return spell(variables.stream().map(variable -> ((TypeVariable) variable).getUpperBound()).toList());
    }

    static String spell(List<? extends TypeMirror> types) {
        return types.isEmpty()
                ? ""
                : types.stream().map(LibraryAudit::spell).collect(Collectors.joining(",", "<", ">"));
    }

    /** Type variables are spelled by position, since their names do not matter. */
    static String spell(TypeMirror type) {
        if (type instanceof ArrayType array) return spell(array.getComponentType()) + "[]";
        if (type instanceof IntersectionType intersection) return spell(intersection.getBounds());
        if (type instanceof DeclaredType declared)
            return declared.asElement() + spell(declared.getTypeArguments());
        if (type instanceof TypeVariable variable)
            return position((TypeParameterElement) variable.asElement());
        if (!(type instanceof WildcardType wildcard)) return type.toString();
        if (wildcard.getSuperBound() != null) return "? super " + spell(wildcard.getSuperBound());
        return wildcard.getExtendsBound() == null ? "?" : "? extends " + spell(wildcard.getExtendsBound());
    }

    static String position(TypeParameterElement variable) {
        Parameterizable owner = (Parameterizable) variable.getGenericElement();
        List<String> names = owner.getTypeParameters().stream().map(Object::toString).toList();
        return (owner instanceof TypeElement ? "C" : "M") + names.indexOf(variable.toString());
    }

    static boolean isVisible(Element element) {
        return element.getModifiers().contains(Modifier.PUBLIC)
                || element.getModifiers().contains(Modifier.PROTECTED);
    }
}
