/* `@GradeTests`: a student's own JUnit tests earn the share of a set of bugs that they catch. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_STUDENT_TESTS_H
#define ASSAY_HARNESS_JUDGE_GRADE_STUDENT_TESTS_H

#include "harness/judge/grade/class.h"

/* The reference with one mistake. Its name may quote the reference. */
typedef struct {
    Passage name;
    SourceFileList files;
} Bug;

/* One outcome of a condition, a loop or a switch. */
typedef struct {
    Origin origin;
    int outcome;
    const char *method;
} Branch;

/* What all students' tests of one class are tried on. It is made when the suite is loaded. */
typedef struct BugHunt {
    int test;
    /* The reference without its alternatives and incorrect ways. All else keeps its place. */
    SourceFileList solution;
    LIST(Bug) bugs;
    LIST(Branch) branches;
} BugHunt;

/* A reason why a test or a file did not count. */
typedef struct {
    /* NULL for a file. */
    const char *test;
    Problem problem;
    bool needs_person;
} Setback;

/* How one student's tests did. */
typedef struct {
    int test_count, kept_count;
    /* One for each bug, and one for each branch. */
    bool *is_caught, *is_reached;
    LIST(Setback) setbacks;
    /* Why no share can be trusted, if none can. A fault is one of assay's own. */
    Problem obstacle;
    bool is_fault;
    /* The files that the tests needed. */
    SourceFileList files;
    /* A data file that they used, and that could tell of hidden tests; or NULL. */
    const char *secret_file;
} Catch;

/* ---- bug_hunt.c */
/* `worker` sees the reference, and so must never run a student's solution. `student` gives the files, and the
 * arena for all that is made. */
Catch hunt_bugs(const Suite *suite, const BugHunt *hunt, Process *worker, Run *student);

/* ---- student_tests.c */
/* What one thread needs. */
typedef struct Hunter Hunter;

Hunter *hunters_new(Arena *arena, int thread_count);
/* Gives each candidate its results for the suite's `@GradeTests`. Returns false if memory ran out. */
bool grade_student_tests(Hunter *hunters, int thread_count, const Suite *suite, CandidateList candidates);
void hunters_end(Hunter *hunters, int thread_count);

#endif
