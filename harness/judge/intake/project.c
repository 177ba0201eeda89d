/* Takes a Maven, Gradle or plain project as it is. Java that its build wrote is not source. If a reference
 * has JUnit tests, its other files become data for the tests' file systems, as if they were provided.
 * Students' code can read that data, so whatever may give the solution away is left out. */
#include "harness/judge/intake/submission.h"

#include "grammar/support/text.h"
#include "harness/judge/intake/results_folder.h"

#include <ctype.h>
#include <sys/stat.h>

/* The lists below have a space on each side of each word. */
static const char BUILD_OUTPUT[] = " target build out bin ";
static const char TOOL_FOLDERS[] = " gradle node_modules nbproject " PROVIDED_FOLDER " ";
static const char TEST_FOLDERS[] = " test tests ";
static const char BUILD_FILES[] = " pom.xml build.xml gradle.properties gradlew mvnw makefile ";
static const char PROGRAMS[] = " .class .jar .war .ctxt ";
/* Documents, scripts, backups and archives. */
static const char SELDOM_DATA[] =
    " .md .adoc .rst .tex .pdf .doc .docx .odt .rtf .ppt .pptx .html .htm .ipynb"
    " .gradle .kts .iml .sh .bat .cmd .py .kt .c .cpp .js"
    " .patch .diff .bak .orig .zip .tar .gz .tgz .7z ";
static const char *const TELLING_WORDS[] = {"readme", "solution", "answer", "roster", "rubric"};

static bool is_listed(const char *list, const char *word, size_t length) {
    for (const char *at = list; at[1]; at = strchr(at + 1, ' '))
        if (strncasecmp(at + 1, word, length) == 0 && at[1 + length] == ' ') return true;
    return false;
}

static bool starts_with_folder(const char *path, const char *list) {
    return strchr(path, '/') && is_listed(list, path, strcspn(path, "/"));
}

static const char *extension_of(const char *path) {
    const char *dot = strrchr(path_base(path), '.');
    return dot ? dot : "";
}

static bool has_listed_extension(const char *path, const char *list) {
    return is_listed(list, extension_of(path), strlen(extension_of(path)));
}

/* The first place where the path goes on with these folders, or NULL. */
static const char *find_folders(const char *path, const char *folders) {
    const char *at = strstr(path, folders);
    while (at && at != path && at[-1] != '/') at = strstr(at + 1, folders);
    return at;
}

static bool is_resource(const char *path) {
    return find_folders(path, "src/test/resources/") || find_folders(path, "src/main/resources/");
}

/* ---- Java that is not source */

/* A package or a student's own folder may be called `build` too, so only one beside `src/main` counts. */
bool is_outside_sources(const char *name, SourceFileList files) {
    bool may_be = is_resource(name);
    for (const char *at = name; *at && !may_be; at++)
        may_be = (at == name || at[-1] == '/') && starts_with_folder(at, BUILD_OUTPUT);
    if (!may_be) return false;
    FOR_EACH (file, files) {
        const char *sources = find_folders(file.name, "src/main/java/");
        if (!sources) sources = find_folders(file.name, "src/test/java/");
        size_t root = sources ? (size_t)(sources - file.name) : 0;
        if (sources && strncmp(name, file.name, root) == 0 &&
            (starts_with_folder(name + root, BUILD_OUTPUT) || is_resource(name + root)))
            return true;
    }
    return false;
}

/* ---- Which files are data */

/* The TSL has a `@Test` too, but in comments. */
static bool has_in_code(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at, word)); at++) {
        const char *line = at;
        while (line > text && line[-1] != '\n' && line[-1] != '\r') line--;
        line += strspn(line, " \t");
        if (*line != '*' && !starts_with(line, "/*") && !memmem(line, (size_t)(at - line), "//", 2))
            return true;
    }
    return false;
}

bool has_junit_tests(Bytes text) {
    static const char *const marks[] = {"@Test",       "@ParameterizedTest", "@RepeatedTest",
                                        "@org.junit.", "extends TestCase",   "extends junit."};
    if (!memmem(text.bytes, text.size, "junit.", strlen("junit."))) return false;
    Arena scratch = {0};
    const char *copy = arena_copy(&scratch, text.bytes, text.size);
    bool has_mark = false;
    for (int index = 0; index < COUNT_OF(marks) && !has_mark; index++)
        has_mark = has_in_code(copy, marks[index]);
    arena_release(&scratch);
    return has_mark;
}

/* `"answer" + number + ".txt"` names `answer3.txt`. */
static bool names_file(const char *text, const char *path) {
    const char *base = path_base(path);
    size_t length = 0;
    while (isalpha((unsigned char)base[length])) length++;
    if (!strstr(text, extension_of(path))) return false;
    for (const char *at = text; (at = strpbrk(at, "\"/")); at++)
        if (strncmp(at + 1, base, length) == 0 && !isalpha((unsigned char)at[1 + length]) &&
            at[1 + length] != ' ')
            return true;
    return false;
}

static bool is_named(const Submission *reference, const char *path) {
    FOR_EACH (file, reference->files)
        if (names_file(file.text.bytes, path)) return true;
    return false;
}

static bool is_seldom_data(const char *path) {
    const char *base = path_base(path);
    if (is_resource(path)) return strncasecmp(base, "readme", strlen("readme")) == 0;
    for (int index = 0; index < COUNT_OF(TELLING_WORDS); index++)
        if (strcasestr(path, TELLING_WORDS[index])) return true;
    return has_listed_extension(path, SELDOM_DATA) || is_listed(BUILD_FILES, base, strlen(base));
}

/* The path is from the project's root. */
static bool is_data(const Submission *reference, const char *path) {
    if (path_clutter(path) || path_goes_up(path) || mentions_java(path) ||
        has_listed_extension(path, PROGRAMS) || starts_with_folder(path, BUILD_OUTPUT) ||
        starts_with_folder(path, TOOL_FOLDERS))
        return false;
    return !is_seldom_data(path) || is_named(reference, path);
}

/* As a copy of the solution does, whatever its file is called. */
static bool declares_own_class(const Submission *reference, Bytes text, Arena *scratch) {
    if (!memchr(text.bytes, '{', text.size) || !memmem(text.bytes, text.size, "class ", strlen("class ")))
        return false;
    FOR_EACH (file, reference->files) {
        const char *base = path_base(file.name),
                   *header = arena_format(scratch, "class %.*s", (int)strcspn(base, "."), base);
        if (memmem(text.bytes, text.size, header, strlen(header))) return true;
    }
    return false;
}

/* ---- Gathering them */

typedef struct {
    Submission *reference;
    /* The folders that its tests would be run in, as they start the names of its files. */
    TextList roots;
    ReadOptions options;
    Arena scratch;
} Project;

/* An archive often holds one folder, with the rest in that. */
static bool is_wrapped(const Submission *reference, SourceFile test, const char *inner, Arena *arena) {
    int length = (int)strcspn(inner, "/");
    if (!inner[length] || starts_with_folder(inner, TEST_FOLDERS) ||
        strstr(test.text.bytes, arena_format(arena, "package %.*s", length, inner)))
        return false;
    FOR_EACH (file, reference->files)
        if (strncmp(file.name, test.name, (size_t)(inner - test.name + length + 1)) != 0) return false;
    return true;
}

/* `top` starts the name of every file. */
static Project project_of(Submission *reference, const char *top, bool may_be_wrapped, ReadOptions options) {
    Project project = {.reference = reference, .options = options};
    FOR_EACH (file, reference->files) {
        if (!has_junit_tests(file.text)) continue;
        const char *inner = without_start(file.name, top), *end = find_folders(inner, "src/");
        if (!end && may_be_wrapped && is_wrapped(reference, file, inner, options.arena))
            end = strchr(inner, '/') + 1;
        PUSH(options.arena, project.roots,
             arena_copy(options.arena, file.name, (size_t)((end ? end : inner) - file.name)));
    }
    return project;
}

/* Where the tests find the file, or NULL if it is not for them. */
static const char *data_path(const Project *project, const char *name) {
    const char *path = NULL;
    FOR_EACH (root, project->roots)
        if (starts_with(name, root) && (!path || name + strlen(root) > path)) path = name + strlen(root);
    return path && is_data(project->reference, path) ? path : NULL;
}

static void add_data(Project *project, const char *name, const char *path, Bytes contents) {
    Submission *reference = project->reference;
    if (!provided_has_data(reference, path) && !declares_own_class(reference, contents, &project->scratch)) {
        provided_add_text(reference, name, path, contents, project->options);
        PUSH(reference->provided->arena, reference->provided->project_paths,
             arena_text(reference->provided->arena, path));
    }
    arena_reset(&project->scratch);
}

static void add_file(Project *project, const char *name) {
    const char *path = data_path(project, name);
    struct stat status;
    if (!path || stat(name, &status) != 0 || !S_ISREG(status.st_mode)) return;
    Bytes contents = provided_read_file(project->reference, name, (size_t)status.st_size, &project->scratch,
                                        project->options);
    if (contents.bytes) add_data(project, name, path, contents);
}

/* The search for source has been here already, and has refused folders that are unreadable or too deep. */
static void add_folder(Project *project, const char *folder) {
    Arena *arena = project->options.arena;
    TextList entries = {0}, clutter = {0};
    if (!list_work(arena, folder, &entries, &clutter)) return;
    FOR_EACH (entry, entries) {
        const char *name = path_join(arena, folder, entry);
        struct stat status;
        if (project->reference->problem || lstat(name, &status) != 0) return;
        if (S_ISDIR(status.st_mode))
            add_folder(project, name);
        else
            add_file(project, name);
    }
}

static void add_archive(Project *project, const char *archive) {
    Unpacker unpacker;
    unpacker_open(&unpacker, archive, (Bytes){0});
    while (!project->reference->problem && unpacker_next(&unpacker)) {
        const char *name = path_join(project->options.arena, archive, unpacker.path),
                   *path = unpacker.kind == MEMBER_FILE ? data_path(project, name) : NULL;
        Bytes contents = path ? provided_read_member(project->reference, &unpacker, name, &project->scratch,
                                                     project->options)
                              : (Bytes){0};
        if (contents.bytes) add_data(project, name, path, contents);
    }
    unpacker_close(&unpacker);
}

void project_add_data(Submission *reference, ReadOptions options) {
    const char *path = reference->name;
    struct stat status;
    if (reference->problem || stat(path, &status) != 0) return;
    bool is_archive = S_ISREG(status.st_mode) && is_archive_name(path);
    if (!is_archive && !S_ISDIR(status.st_mode)) return;
    const char *top = arena_format(options.arena, "%s%s", path, *path_base(path) ? "/" : "");
    Project project = project_of(reference, top, is_archive, options);
    if (project.roots.count) (is_archive ? add_archive : add_folder)(&project, path);
    arena_release(&project.scratch);
}

void project_add_texts(Submission *reference, SourceFileList files, ReadOptions options) {
    Project project = project_of(reference, "", false, options);
    FOR_EACH (file, files) {
        const char *path = data_path(&project, file.name);
        if (path) add_data(&project, file.name, path, file.text);
    }
    arena_release(&project.scratch);
}
