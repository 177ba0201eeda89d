/* What a course gives to every student. A worker is sent it once, before the first request that needs it. */
#ifndef ASSAY_HARNESS_PROTOCOL_PROVIDED_H
#define ASSAY_HARNESS_PROTOCOL_PROVIDED_H

#include "harness/protocol/plan.h"

/* The uses of a data file that right code brings about, as sets of DataUse: in the tests that are shown, and
 * in any. */
typedef struct {
    unsigned openly, ever;
} DataNeed;

typedef struct {
    /* The Java, named as in messages; and the other files, by their paths in a test's file system. */
    SourceFileList sources, data;
    /* What the reference's worker has found out about the Java, in a format that only workers read. It is
     * empty until that worker has answered, and spares the others the work. */
    Bytes survey;
    /* No reference comes first, only a student's code, whose copies of these classes are no mistake. */
    bool has_no_reference;
    /* The rest is the judge's alone: a number that no other ProvidedFiles has, and the arena of the lists. */
    unsigned long identity;
    Arena *arena;
    /* The paths of the data that comes from a JUnit project, and is not given to students. */
    TextList project_paths;
    /* One for each data file, once a suite with hidden tests has been loaded. */
    const DataNeed *needs;
} ProvidedFiles;

#endif
