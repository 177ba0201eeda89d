/* A submission's source, read from files. */
#ifndef ASSAY_HARNESS_GRADE_SUBMISSION_H
#define ASSAY_HARNESS_GRADE_SUBMISSION_H

#include "harness/protocol/messages.h"

/* Some tens of thousands of lines. A reference may be larger, for the sake of its tests' arguments. */
enum { LARGEST_SUBMISSION = 2 << 20, LARGEST_REFERENCE = 32 << 20, MOST_FILES = 1000, DEEPEST_FOLDERS = 32 };

typedef struct {
    const char *name;
    SourceFileList files;
    size_t size;
    /* Why it cannot be graded, if it cannot: STATUS_UNSUPPORTED for what it holds, STATUS_ERROR if it is unreadable. */
    const char *problem;
    Status problem_status;
} Submission;

typedef struct {
    Arena *arena;
    size_t largest;
    /* For iconv, or NULL for UTF-8. */
    const char *encoding;
    /* A pipe in a class's folder would hold up the whole job. */
    bool refuses_pipes;
} ReadOptions;

/* Adds a file, whatever its name, or each `.java` file under a folder. */
void submission_add_path(Submission *submission, const char *path, ReadOptions options);
void submission_add_text(Submission *submission, const char *name, Bytes text, ReadOptions options);
bool encoding_is_known(const char *encoding);

/* The names in a folder, less hidden ones, in byte order. Returns false, with errno set, if it cannot be read. */
bool list_folder(Arena *arena, const char *path, TextList *names);
const char *path_join(Arena *arena, const char *folder, const char *name);

#endif
