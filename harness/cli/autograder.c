/* `assay gradescope`: an autograder that needs nothing from the image but a shell.
 *
 * The image's C library may be older than the one that assay was built with. So the ZIP holds the libraries
 * that this very process has loaded, and its dynamic loader to start assay with. The worker is static. */
#include "harness/cli/cli.h"

#include "harness/api/handles.h"
#include "harness/judge/intake/whole_file.h"

#include <dlfcn.h>
#include <link.h>
#include <sys/auxv.h>

#ifdef __aarch64__
#define PROCESSOR "aarch64"
#else
#define PROCESSOR "x86_64"
#endif

#define ASSAY "source/bin/loader --library-path source/bin source/bin/assay"

static const char SETUP[] =
    "#!/bin/sh\n"
    "# Nothing needs installing. The last lines fail the build if assay cannot be "
    "trusted here, and say why.\n"
    "set -eu\n"
    "[ \"$(uname -m)\" = " PROCESSOR " ] ||\n"
    "    { echo \"This ZIP was made on " PROCESSOR ". Make it again on $(uname -m).\" >&2; exit 3; }\n"
    "cd \"${AUTOGRADER_ROOT:-/autograder}\"\n"
    "chmod +x source/bin/*\n"
    "said=$(" ASSAY " doctor) || { echo \"$said\" >&2; exit 3; }\n"
    "check() { %s \"$@\" source/reference source/reference; }\n"
    "check --format gradescope > /dev/null 2>&1 || check\n";

static const char RUN[] =
    "#!/bin/sh\n"
    "# If assay fails, there is no results.json, and Gradescope reports that rather than a score.\n"
    "set -eu\n"
    "cd \"${AUTOGRADER_ROOT:-/autograder}\"\n"
    "mkdir -p results\n"
    "%s --format gradescope source/reference submission > results/unfinished\n"
    "mv results/unfinished results/results.json\n";

static const char SOLVER[] = "#!/bin/sh\n"
                             "exec \"${0%/*}/loader\" --library-path \"${0%/*}\" \"${0%/*}/solver\"\n";

typedef struct {
    Arena *arena;
    PackedFileList files;
    bool is_incomplete;
} Autograder;

static void add_program(Autograder *autograder, const char *name, const char *path) {
    FOR_EACH (earlier, autograder->files)
        if (strcmp(path_base(earlier.name), name) == 0) return;
    Bytes contents = read_whole_file(autograder->arena, path, SIZE_MAX);
    if (!contents.bytes) autograder->is_incomplete = complain("%s cannot be read: %m", path);
    PUSH(autograder->arena, autograder->files,
         ((PackedFile){path_join(autograder->arena, "bin", name), contents, true}));
}

/* The program itself and the kernel's own library are listed too, without a path. */
static int add_library(struct dl_phdr_info *library, size_t size, void *autograder) {
    (void)size;
    if (strchr(library->dlpi_name, '/'))
        add_program(autograder,
                    library->dlpi_addr == getauxval(AT_BASE) ? "loader" : path_base(library->dlpi_name),
                    library->dlpi_name);
    return 0;
}

/* All go in one folder: when the loader starts assay, it is beside the loader that assay looks for its
 * worker. */
static void add_programs(Autograder *autograder) {
    add_program(autograder, "assay", "/proc/self/exe");
    add_program(autograder, "assay-worker", find_program(autograder->arena, "assay-worker"));
    dl_iterate_phdr(add_library, autograder);
}

static void add_script(Autograder *autograder, const char *name, const char *text) {
    PUSH(autograder->arena, autograder->files, ((PackedFile){name, {text, strlen(text)}, true}));
}

/* Z3 is large, so only a suite with `@Explore` gets it. */
static void add_searchers(Autograder *autograder) {
    if (!dlopen("libz3.so.4", RTLD_LAZY)) autograder->is_incomplete = complain("%s", dlerror());
    dl_iterate_phdr(add_library, autograder);
    add_program(autograder, "assay-tracer", find_program(autograder->arena, "assay-tracer"));
    add_program(autograder, "solver", find_program(autograder->arena, "assay-solver"));
    add_script(autograder, "bin/assay-solver", SOLVER);
}

static const char *check_line(const Options *options) {
    Buffer command = {.arena = options->arena};
    buffer_add(&command, ASSAY " check");
    if (!options->grading.method) return buffer_text(&command);
    buffer_add(&command, " --method '");
    for (const char *at = options->grading.method; *at; at++) {
        if (*at == '\'')
            buffer_add(&command, "'\\''");
        else
            buffer_add_char(&command, *at);
    }
    buffer_add_char(&command, '\'');
    return buffer_text(&command);
}

/* A file that was named on its own may be called anything, but in a folder it must look like source. */
static const char *name_within(const char *reference, const char *file) {
    const char *inner = file + strlen(reference), *base = path_base(file), *extension = strrchr(base, '.');
    if (*inner) return inner + strspn(inner, "/");
    return extension && strcmp(extension, ".java") == 0 && base[0] != '.' ? base : "Reference.java";
}

/* All of it goes into the reference's own folder for that. Two sources may have one name, and their paths
 * mean nothing, so each gets a numbered folder. */
static void add_provided(Autograder *autograder, const ProvidedFiles *files) {
    Arena *arena = autograder->arena;
    const char *folder = "reference/" PROVIDED_FOLDER;
    for (int index = 0; index < files->sources.count; index++) {
        SourceFile file = files->sources.items[index];
        const char *name = arena_format(arena, "%s/java-%04d/%s", folder, index, path_base(file.name));
        PUSH(arena, autograder->files, ((PackedFile){name, file.text, false}));
    }
    FOR_EACH (file, files->data)
        PUSH(arena, autograder->files, ((PackedFile){path_join(arena, folder, file.name), file.text, false}));
}

static void add_reference(Autograder *autograder, const char *path, TextList provided) {
    Arena *arena = autograder->arena;
    Submission reference = reference_at(path, provided, (ReadOptions){.arena = arena, .refuses_pipes = true});
    if (reference.provided) add_provided(autograder, reference.provided);
    if (reference.problem) autograder->is_incomplete = complain("%s", reference.problem);
    FOR_EACH (file, reference.files)
        PUSH(arena, autograder->files,
             ((PackedFile){path_join(arena, "reference", name_within(path, file.name)), file.text, false}));
}

static int command_gradescope(const Options *options) {
    if (!options->out) return complain("`gradescope` needs --out, as in --out autograder.zip");
    Autograder autograder = {.arena = options->arena};
    /* This comes first, since reading a reference may load libarchive, which brings many more libraries. */
    add_programs(&autograder);
    AssaySuite *suite = NULL;
    int status = autograder.is_incomplete ? EXIT_NOT_JUDGED : load_suite(options, &suite);
    if (status) return status;
    if (suite->suite->has_searches) add_searchers(&autograder);
    assay_suite_free(suite);
    add_reference(&autograder, options->paths[0], options->provided);
    if (autograder.is_incomplete) return EXIT_WRONG_CALL;
    add_script(&autograder, "setup.sh", arena_format(options->arena, SETUP, check_line(options)));
    add_script(&autograder, "run_autograder", arena_format(options->arena, RUN, check_line(options)));
    const char *problem = pack_files(options->arena, options->out, autograder.files);
    if (problem)
        complain("%s could not be written: %s", options->out, problem);
    else
        printf("Upload %s as the assignment's autograder.\n", options->out);
    return problem ? EXIT_NOT_JUDGED : EXIT_ALL_PASSED;
}

const Command gradescope_command = {"gradescope",
                                    "REFERENCE",
                                    "Make an autograder ZIP for Gradescope, in the file that --out names",
                                    "assay gradescope Reference.java --out autograder.zip",
                                    "mpo",
                                    1,
                                    1,
                                    command_gradescope,
                                    NULL};
