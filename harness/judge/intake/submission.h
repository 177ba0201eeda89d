/* A submission's source, gathered from files, folders and archives. */
#ifndef ASSAY_HARNESS_JUDGE_INTAKE_SUBMISSION_H
#define ASSAY_HARNESS_JUDGE_INTAKE_SUBMISSION_H

#include "harness/judge/intake/sender.h"
#include "harness/judge/intake/unpacker.h"
#include "harness/protocol/messages.h"

/* Some tens of thousands of lines. A reference may be larger, for the sake of its tests' arguments. */
enum { LARGEST_SUBMISSION = 2 << 20, LARGEST_REFERENCE = 32 << 20, MOST_FILES = 1000, DEEPEST_FOLDERS = 32 };
/* A reference has its tests too, and may be all of a course's exercises. */
enum { MOST_REFERENCE_FILES = 4000 };
/* What a submission's own archives may hold in all, Java or not. */
enum { LARGEST_UNPACKED = 256 << 20, DEEPEST_ARCHIVES = 4 };
enum { MOST_SPARE_FILES = 100, MOST_PASSED_OVER = 100 };
/* What a course provides, Java and data together. */
enum { LARGEST_PROVISION = 64 << 20 };

#define PROVIDED_FOLDER "provided"

typedef struct {
    const char *name;
    Sender sender;
    SourceFileList files;
    /* Files beside the Java that may hold an answer too, such as `Lab.java.txt`. They are not compiled with
     * the rest. */
    SourceFileList spares;
    /* The names of the student's other files, which intake passed over: the first MOST_PASSED_OVER
     * in byte order, and how many there were in all. */
    TextList passed_over;
    int passed_over_count;
    /* To tell a person where to look if there is no source: the first Java file in a hidden folder, and the
     * first of an earlier attempt. */
    const char *hidden_source, *earlier_source;
    size_t size, unpacked;
    /* Why it cannot be graded, if it cannot: STATUS_UNSUPPORTED for what it holds, STATUS_ERROR if it is
     * unreadable. */
    Status problem_status;
    const char *problem;
    /* For a reference that is graded as one of its own alternatives: which, counting from 1. */
    int alternative;
    /* For a mutant of a reference: the cases that need not be run. */
    NumberList idle_cases;
    /* For a reference: what the course provides, or NULL; the size of that; and a compiled class or jar in
     * it. */
    ProvidedFiles *provided;
    size_t provided_size;
    const char *provided_classes;
} Submission;

typedef struct {
    Arena *arena;
    size_t largest;
    /* For iconv: the encoding of the files that are not UTF-8, or NULL. */
    const char *encoding;
    /* A pipe in a class's folder would hold up the whole job. */
    bool refuses_pipes;
    /* Otherwise a file is taken for source whatever it is called, as is right for one that was named on its
     * own. */
    bool needs_java_name;
    /* How many archives and folders deep the file is. */
    int archives, folders;
} ReadOptions;

static inline bool reads_reference(ReadOptions options) { return options.largest == LARGEST_REFERENCE; }

/* ---- submission.c */
/* Adds a file, or each `.java` file in a folder or an archive. `name` is what reports call it. */
void submission_add_path(Submission *submission, const char *path, const char *name, ReadOptions options);
/* The same for an archive's current member. */
void submission_add_member(Submission *submission, Unpacker *unpacker, const char *name, ReadOptions options);
void submission_add_text(Submission *submission, const char *name, Bytes text, ReadOptions options);
/* Files that a host holds in memory. Whatever they are called they are source, but in a JUnit project. */
void submission_add_texts(Submission *submission, SourceFileList files, ReadOptions options);
/* Refuses it if it has no source. */
void submission_finish(Submission *submission, Arena *arena);
Submission submission_at(const char *path, ReadOptions options);
bool has_copy(SourceFileList files, Bytes text);

/* ---- provided.c. `inner` is a file's path below the folder that is provided. */
/* Reads a reference, with its own `provided` folder and these paths besides. */
Submission reference_at(const char *path, TextList provided_paths, ReadOptions options);
void provided_add_path(Submission *reference, const char *path, ReadOptions options);
void provided_add_member(Submission *reference, Unpacker *unpacker, const char *name, const char *inner,
                         ReadOptions options);
void provided_add_text(Submission *reference, const char *name, const char *inner, Bytes text,
                       ReadOptions options);
/* These two read a file into `arena` if there is room to provide it. Otherwise they refuse the reference, and
 * the bytes are NULL. */
Bytes provided_read_file(Submission *reference, const char *path, size_t size, Arena *arena,
                         ReadOptions options);
Bytes provided_read_member(Submission *reference, Unpacker *unpacker, const char *name, Arena *arena,
                           ReadOptions options);
bool provided_has_data(const Submission *reference, const char *inner);
/* Adds the paths, and refuses the reference if compiled classes are all that it has been given. */
void provided_finish(Submission *reference, TextList paths, ReadOptions options);
/* What follows `provided/` if the path starts so, or NULL. */
const char *path_below_provided(const char *path);

/* ---- project.c */
/* Whether it is among the resources or the build's output, in the Maven or Gradle project of those files. */
bool is_outside_sources(const char *name, SourceFileList files);
/* By a glance at the text. The worker decides which files are tests. */
bool has_junit_tests(Bytes text);
/* If the reference has JUnit tests, these provide the data in its folder or archive, or among these files. */
void project_add_data(Submission *reference, ReadOptions options);
void project_add_texts(Submission *reference, SourceFileList files, ReadOptions options);

/* ---- spares.c */
/* As `Lab.jav`, `Lab.java~` and `Lab.java.txt`. */
bool mentions_java(const char *name);
/* By its name alone. */
bool may_be_spare(const char *name);
size_t room_for_spare(const Submission *submission, ReadOptions options);
/* Keeps a copy of the text if it may be Java, and otherwise passes the file over. The bytes are NULL if it
 * could not be read. */
void add_spare(Submission *submission, const char *name, Bytes text, ReadOptions options);
void pass_over(Submission *submission, const char *name, Arena *arena);
/* Passes over a file that has clutter in its path. It is named only if it may be the student's Java. */
void pass_over_hidden(Submission *submission, const char *name, Arena *arena);
/* Puts the spares in order. If there is no `.java` file, those that are plainly Java become the source. */
void settle_spares(Submission *submission, Arena *arena);

/* ---- encoding.c */
bool is_utf8(Bytes text);
bool encoding_is_known(const char *encoding);
/* For these two, the text is followed by a zero byte. */
bool has_utf16_mark(Bytes text);
/* Converts the text to UTF-8 if it needs that. Returns why it cannot be converted, or NULL. */
const char *decode_source(Bytes *text, const char *name, ReadOptions options);

/* ---- paths.c */
/* The names in a folder, less clutter, in byte order. Returns false, with errno set, if it cannot be read. */
bool list_folder(Arena *arena, const char *path, TextList *names);
/* The same with the clutter. */
bool list_whole_folder(Arena *arena, const char *path, TextList *names);
void sort_names(TextList names);
void sort_files(SourceFileList files);
/* In any letter case. */
bool has_extension(const char *name, const char *extension);
const char *path_join(Arena *arena, const char *folder, const char *name);
/* The first part of the path that is hidden, or that macOS or Windows adds to folders; or NULL. */
const char *path_clutter(const char *path);
bool path_goes_up(const char *path);
/* Returns false, with errno set, if it fails. */
bool make_folders_above(char *path);

#endif
