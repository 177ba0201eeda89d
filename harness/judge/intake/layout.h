/* How each course platform names the entries of its download. docs/classes.md lists the patterns. */
#ifndef ASSAY_HARNESS_JUDGE_INTAKE_LAYOUT_H
#define ASSAY_HARNESS_JUDGE_INTAKE_LAYOUT_H

#include "harness/judge/intake/sender.h"
#include "harness/protocol/messages.h"

#include "grammar/support/table.h"

/* What an entry's name says. */
typedef struct {
    Platform platform;
    /* The same for all of one student's entries, and for no one else's. */
    const char *label;
    Student student;
    /* The student's own name for the file; empty for a folder, or for the platform's notes on an attempt. */
    const char *file;
    bool is_late, is_notes;
    /* Greater for a later one. */
    long attempt;
    /* Canvas's id of the file. */
    long upload;
} Handin;

/* ---- layout.c */
/* One for each of a download's names, which is NULL if the name does not fit. */
Handin **handins_read(Arena *arena, Platform platform, TextList names);
/* The platform whose pattern most of the names fit, if there is one. */
Platform platform_of(TextList names);
/* Whether the files' paths, past their first `skipped` bytes, are those of a download with several students.
 */
bool holds_a_class(Arena *arena, SourceFileList files, size_t skipped);
/* The platform's own list of the download, which is no one's submission. */
bool is_platform_index(Platform platform, const char *name);

/* ---- canvas_names.c */
void read_canvas_names(Arena *arena, TextList names, Handin **handins);

/* ---- notes.c */
/* Blackboard's notes on an attempt give the student's name. */
void notes_read_student(Arena *arena, Bytes notes, Student *student);
/* Gradescope's index: adds a StudentList under the name of each submission's folder. */
void notes_read_submitters(Arena *arena, Bytes index, Table *submitters);

#endif
