/* `assay init` writes a first reference for a solution. This file reads the options, has judge/init make the
 * reference, and saves it: as one file or, for a solution of several, as a folder. Everything is created
 * exclusively, so nothing that exists is ever written over, even if it appears while the tests are sought. */
#include "harness/cli/cli.h"

#include "grammar/support/text.h"
#include "harness/api/handles.h"
#include "harness/host/allowance.h"
#include "harness/judge/init/init.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static int refuse_to_overwrite(const char *path) {
    return complain("%s exists already; name another place with --out", path);
}

static bool needs_folder(const Submission *solution) {
    return solution->files.count > 1 || solution->provided;
}

/* A file that was found in a folder or an archive has a name that starts with that one's. */
static const char *name_below(const char *root, const char *name) {
    const char *inner = without_start(name, root);
    return *inner ? inner + strspn(inner, "/") : path_base(name);
}

static TextList file_names(Arena *arena, const Submission *solution, const char *out) {
    TextList names = {0};
    FOR_EACH (file, solution->files)
        PUSH(arena, names,
             needs_folder(solution) ? path_join(arena, out, name_below(solution->name, file.name)) : out);
    return names;
}

static const char *provided_name(const Options *options, const char *name) {
    FOR_EACH (path, options->provided)
        if (starts_with(name, path)) return name_below(path, name);
    const char *inner = path_below_provided(name_below(options->paths[0], name));
    return inner ? inner : path_base(name);
}

/* What the course provides is copied into the reference, which then needs no option. */
static SourceFileList files_to_save(const Options *options, const Submission *reference) {
    Arena *arena = options->arena;
    SourceFileList files = reference->files;
    if (!reference->provided) return files;
    const char *folder = path_join(arena, reference->name, PROVIDED_FOLDER);
    FOR_EACH (file, reference->provided->sources)
        PUSH(arena, files,
             ((SourceFile){path_join(arena, folder, provided_name(options, file.name)), file.text}));
    FOR_EACH (file, reference->provided->data)
        PUSH(arena, files, ((SourceFile){path_join(arena, folder, file.name), file.text}));
    return files;
}

/* Each of these three returns false, with errno set, if it fails. */
static bool create_file(const char *path, Bytes text) {
    FILE *stream = fopen(path, "wxe");
    if (!stream) return false;
    bool is_written = fwrite(text.bytes, 1, text.size, stream) == text.size;
    if (fclose(stream) == 0 && is_written) return true;
    int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

static bool fill_folder(Arena *arena, SourceFileList files) {
    FOR_EACH (file, files)
        if (!make_folders_above(arena_text(arena, file.name)) || !create_file(file.name, file.text))
            return false;
    return true;
}

static bool save(const Options *options, const Submission *reference) {
    if (!needs_folder(reference)) return create_file(reference->name, reference->files.items[0].text);
    if (mkdir(reference->name, 0777) != 0) return false;
    if (fill_folder(options->arena, files_to_save(options, reference))) return true;
    int cause = errno;
    staging_discard(&(Staging){.hidden = reference->name});
    errno = cause;
    return false;
}

static int finish(const Options *options, const FirstSuite *suite) {
    Arena *arena = options->arena;
    Page page = page_for(stdout, arena);
    write_drafts(&page, suite);
    if (suite->failure.status != STATUS_PASSED) {
        page_print(&page, stdout);
        fflush(stdout);
        print_problems(arena, &suite->failure);
        return exit_status_for(suite->failure.status);
    }
    if (!save(options, &suite->reference)) {
        complain("%s could not be written: %m", suite->reference.name);
        return EXIT_NOT_JUDGED;
    }
    write_first_strength(&page, suite);
    page_print(&page, stdout);
    return EXIT_ALL_PASSED;
}

static int command_init(const Options *options) {
    Arena *arena = options->arena;
    InitRequest request = {.name = own_option(options, "out"),
                           .method = options->grading.method,
                           .effort = USUAL_MUTANT_EFFORT,
                           .jobs = options->grading.jobs ? options->grading.jobs : default_jobs()};
    if (check_paths(options, 0) || own_number(options, "effort", 0, MOST_MUTANT_EFFORT, &request.effort))
        return EXIT_WRONG_CALL;
    if (request.name && !*request.name) return complain("--out needs a name");
    Submission solution = reference_at(options->paths[0], options->provided,
                                       (ReadOptions){.arena = arena, .encoding = options->grading.encoding});
    if (!request.name) request.name = needs_folder(&solution) ? "reference" : "Reference.java";
    struct stat status;
    if (lstat(request.name, &status) == 0) return refuse_to_overwrite(request.name);
    request.solution = &solution;
    request.file_names = file_names(arena, &solution, request.name);
    FirstSuite suite = write_first_suite(arena, &request);
    return finish(options, &suite);
}

static const OwnOption own_options[] = {
    {"out", "PATH", "Where to write (default: Reference.java, or for several files the folder reference)"},
    {"effort", "PERCENT", "The budget for killing each mutant, where a duel's is 100 (default: 10)"},
    {NULL, NULL, NULL}};

const Command init_command = {"init",
                              "SOLUTION",
                              "Write a reference with a first suite of tests for a solution",
                              "assay init Solution.java --out Exercise.java",
                              "mpej",
                              1,
                              1,
                              command_init,
                              own_options};
