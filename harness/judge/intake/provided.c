/* Gathers what a course provides: the reference's `provided` folder, and the paths that `--provided` names.
 * Java files become sources, and all others become data for the tests' file systems. An archive is read like
 * a folder. Unlike a student's, these files are trusted, so links are followed. */
#include "harness/judge/intake/submission.h"

#include "grammar/support/text.h"
#include "harness/judge/intake/whole_file.h"

#include <stdatomic.h>
#include <sys/stat.h>

/* Where a file was found: what messages call it, and its path below the folder or archive that was named. */
typedef struct {
    const char *name, *inner;
} Spot;

static bool is_fit(Submission *reference, const char *problem) {
    if (problem && !reference->problem) {
        reference->problem = problem;
        reference->problem_status = STATUS_COMPILE_ERROR;
    }
    return !reference->problem;
}

static ProvidedFiles *files_of(Submission *reference, Arena *arena) {
    static atomic_ulong count;
    if (reference->provided) return reference->provided;
    reference->provided = NEW(arena, ProvidedFiles);
    *reference->provided = (ProvidedFiles){.identity = ++count, .arena = arena};
    return reference->provided;
}

static bool has_room(Submission *reference, const char *name, size_t size, Arena *arena) {
    const ProvidedFiles *files = files_of(reference, arena);
    if (size <= LARGEST_PROVISION - reference->provided_size &&
        files->sources.count + files->data.count < MOST_PROVIDED_FILES)
        return !reference->problem;
    return is_fit(reference,
                  arena_format(arena, "with %s, what is provided is over the limit of %d MB or %d files",
                               name, LARGEST_PROVISION >> 20, MOST_PROVIDED_FILES));
}

static SourceFile *find_data(const ProvidedFiles *files, const char *path) {
    for (int index = 0; index < files->data.count; index++)
        if (strcmp(files->data.items[index].name, path) == 0) return &files->data.items[index];
    return NULL;
}

bool provided_has_data(const Submission *reference, const char *inner) {
    return reference->provided && find_data(reference->provided, inner);
}

/* A later file of the same path replaces an earlier one, as if the folders were copied into one. */
static void add_data(ProvidedFiles *files, const char *path, Bytes contents) {
    SourceFile *earlier = find_data(files, path);
    for (int index = 0; earlier && index < files->project_paths.count; index++)
        if (strcmp(files->project_paths.items[index], path) == 0)
            files->project_paths.items[index] = files->project_paths.items[--files->project_paths.count];
    if (earlier)
        earlier->text = contents;
    else
        PUSH(files->arena, files->data, ((SourceFile){arena_text(files->arena, path), contents}));
}

/* The contents are in the arena, followed by a zero byte. */
static void add_contents(Submission *reference, Spot spot, Bytes contents, ReadOptions options) {
    if (!has_room(reference, spot.name, contents.size, options.arena)) return;
    ProvidedFiles *files = reference->provided;
    reference->provided_size += contents.size;
    if (!has_extension(spot.inner, ".java"))
        add_data(files, spot.inner, contents);
    else if (is_fit(reference, decode_source(&contents, spot.name, options)) &&
             !has_copy(files->sources, contents))
        PUSH(options.arena, files->sources, ((SourceFile){arena_text(options.arena, spot.name), contents}));
}

void provided_add_text(Submission *reference, const char *name, const char *inner, Bytes text,
                       ReadOptions options) {
    if (has_room(reference, name, text.size, options.arena))
        add_contents(reference, (Spot){name, inner},
                     (Bytes){arena_copy(options.arena, text.bytes, text.size), text.size}, options);
}

/* A jar says more than a loose class, which most often lies beside its source. */
static void note_compiled(Submission *reference, const char *name, Arena *arena) {
    if (!reference->provided_classes ||
        (is_archive_name(name) && !is_archive_name(reference->provided_classes)))
        reference->provided_classes = arena_text(arena, name);
}

static void refuse_compiled(Submission *reference, const char *name, Arena *arena) {
    is_fit(reference,
           arena_format(arena,
                        "%s is compiled Java, and assay needs the sources: replace it with a folder or an "
                        "archive of the .java files, such as a library's -sources.jar",
                        name));
}

/* ---- Archives */

typedef struct {
    bool has_sources, has_classes;
} ArchiveKinds;

static ArchiveKinds kinds_in(const char *path, Bytes bytes) {
    ArchiveKinds kinds = {0};
    Unpacker unpacker;
    unpacker_open(&unpacker, path, bytes);
    while (!kinds.has_sources && unpacker_next(&unpacker)) {
        kinds.has_sources |= has_extension(unpacker.path, ".java");
        kinds.has_classes |= has_extension(unpacker.path, ".class");
    }
    unpacker_close(&unpacker);
    return kinds;
}

static void check_unpacked(Submission *reference, const Unpacker *unpacker, const char *name, Arena *arena) {
    if (unpacker->problem)
        is_fit(reference, arena_format(arena, "%s cannot be unpacked: %s", name, unpacker->problem));
}

Bytes provided_read_member(Submission *reference, Unpacker *unpacker, const char *name, Arena *arena,
                           ReadOptions options) {
    if (!has_room(reference, name, unpacker->size, options.arena)) return (Bytes){0};
    Bytes contents = unpacker_read(unpacker, arena, LARGEST_PROVISION - reference->provided_size);
    check_unpacked(reference, unpacker, name, options.arena);
    return has_room(reference, name, contents.size, options.arena) ? contents : (Bytes){0};
}

static void add_file(Submission *reference, Spot spot, Bytes contents, ReadOptions options);

void provided_add_member(Submission *reference, Unpacker *unpacker, const char *name, const char *inner,
                         ReadOptions options) {
    if (path_goes_up(unpacker->path))
        is_fit(reference, arena_format(options.arena, "the path %s leads out of its folder", unpacker->path));
    if (has_extension(name, ".class")) note_compiled(reference, name, options.arena);
    if (unpacker->kind != MEMBER_FILE || has_extension(name, ".class")) return;
    Spot spot = {name, arena_text(options.arena, inner)};
    Bytes contents = provided_read_member(reference, unpacker, name, options.arena, options);
    if (contents.bytes) add_file(reference, spot, contents, options);
}

static void add_archive(Submission *reference, const char *name, const char *path, Bytes bytes,
                        ReadOptions options) {
    Unpacker unpacker;
    options.archives++;
    unpacker_open(&unpacker, path, bytes);
    while (!reference->problem && unpacker_next(&unpacker))
        if (!path_clutter(unpacker.path))
            provided_add_member(reference, &unpacker, path_join(options.arena, name, unpacker.path),
                                unpacker.path, options);
    check_unpacked(reference, &unpacker, name, options.arena);
    unpacker_close(&unpacker);
}

/* An archive among the files is unpacked if it holds Java, and is otherwise data. A jar of classes deep in a
 * project is most likely a tool of its build. */
static void add_file(Submission *reference, Spot spot, Bytes contents, ReadOptions options) {
    bool may_unpack = is_archive_name(spot.inner) && options.archives < DEEPEST_ARCHIVES;
    ArchiveKinds kinds = may_unpack ? kinds_in(NULL, contents) : (ArchiveKinds){0};
    if (kinds.has_sources)
        add_archive(reference, spot.name, NULL, contents, options);
    else if (!kinds.has_classes)
        add_contents(reference, spot, contents, options);
    else if (strchr(spot.inner, '/'))
        note_compiled(reference, spot.name, options.arena);
    else
        refuse_compiled(reference, spot.name, options.arena);
}

/* ---- Files and folders */

static void report_unreadable(Submission *reference, const char *path, Arena *arena) {
    is_fit(reference, arena_format(arena, "%s cannot be read: %m", path));
}

Bytes provided_read_file(Submission *reference, const char *path, size_t size, Arena *arena,
                         ReadOptions options) {
    if (!has_room(reference, path, size, options.arena)) return (Bytes){0};
    Bytes contents = read_whole_file(arena, path, LARGEST_PROVISION);
    if (!contents.bytes) report_unreadable(reference, path, options.arena);
    return contents;
}

static void add_entry(Submission *reference, Spot spot, ReadOptions options);

static void add_folder(Submission *reference, Spot spot, ReadOptions options) {
    TextList entries = {0};
    if (options.folders++ > DEEPEST_FOLDERS)
        is_fit(reference, arena_format(options.arena, "%s: folders are nested more than %d deep", spot.name,
                                       DEEPEST_FOLDERS));
    else if (!list_folder(options.arena, spot.name, &entries))
        report_unreadable(reference, spot.name, options.arena);
    FOR_EACH (entry, entries)
        if (!reference->problem)
            add_entry(reference,
                      (Spot){path_join(options.arena, spot.name, entry),
                             path_join(options.arena, spot.inner, entry)},
                      options);
}

static void add_entry(Submission *reference, Spot spot, ReadOptions options) {
    struct stat status;
    if (stat(spot.name, &status) != 0) {
        report_unreadable(reference, spot.name, options.arena);
    } else if (S_ISDIR(status.st_mode)) {
        add_folder(reference, spot, options);
    } else if (!S_ISREG(status.st_mode)) {
        is_fit(reference, arena_format(options.arena, "%s is not a file", spot.name));
    } else if (has_extension(spot.name, ".class")) {
        note_compiled(reference, spot.name, options.arena);
    } else {
        Bytes contents =
            provided_read_file(reference, spot.name, (size_t)status.st_size, options.arena, options);
        if (contents.bytes) add_file(reference, spot, contents, options);
    }
}

void provided_add_path(Submission *reference, const char *path, ReadOptions options) {
    struct stat status;
    bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    ArchiveKinds kinds = is_file && is_archive_name(path) ? kinds_in(path, (Bytes){0}) : (ArchiveKinds){0};
    options.folders = options.archives = 0;
    if ((kinds.has_classes && !kinds.has_sources) || (is_file && has_extension(path, ".class")))
        refuse_compiled(reference, path, options.arena);
    else if (is_file && is_archive_name(path))
        add_archive(reference, path, path, (Bytes){0}, options);
    else
        add_entry(reference, (Spot){path, is_file ? path_base(path) : ""}, options);
}

static int source_count(const Submission *reference) {
    return reference->provided ? reference->provided->sources.count : 0;
}

/* A path that has classes and no sources was named for those classes, whatever the other paths hold. */
static void add_named_path(Submission *reference, const char *path, ReadOptions options) {
    const char *earlier = reference->provided_classes;
    int count = source_count(reference);
    reference->provided_classes = NULL;
    provided_add_path(reference, path, options);
    const char *found = reference->provided_classes;
    reference->provided_classes = earlier;
    if (found && source_count(reference) == count) refuse_compiled(reference, found, options.arena);
    if (found) note_compiled(reference, found, options.arena);
}

void provided_finish(Submission *reference, TextList paths, ReadOptions options) {
    FOR_EACH (path, paths) add_named_path(reference, path, options);
    if (reference->provided_classes && !source_count(reference))
        refuse_compiled(reference, reference->provided_classes, options.arena);
    if (reference->provided) sort_files(reference->provided->data);
}

const char *path_below_provided(const char *path) {
    return starts_with(path, PROVIDED_FOLDER "/") ? path + strlen(PROVIDED_FOLDER "/") : NULL;
}

Submission reference_at(const char *path, TextList provided_paths, ReadOptions options) {
    options.largest = LARGEST_REFERENCE;
    Submission reference = submission_at(path, options);
    project_add_data(&reference, options);
    provided_finish(&reference, provided_paths, options);
    return reference;
}
