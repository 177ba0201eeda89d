/* Who handed a submission in, as far as the course platform's download tells. */
#ifndef ASSAY_HARNESS_JUDGE_INTAKE_SENDER_H
#define ASSAY_HARNESS_JUDGE_INTAKE_SENDER_H

#include "grammar/support/arena.h"

typedef enum {
    PLATFORM_NONE,
    PLATFORM_CANVAS,
    PLATFORM_MOODLE,
    PLATFORM_BLACKBOARD,
    PLATFORM_BRIGHTSPACE,
    PLATFORM_GRADESCOPE,
    PLATFORM_COUNT
} Platform;

/* Either may be empty. The id is the platform's own: for Moodle, the assignment's participant id. */
typedef struct {
    const char *id, *name;
} Student;

typedef LIST(Student) StudentList;

typedef struct {
    Platform platform;
    /* None without a platform, and several for a group. */
    StudentList students;
    bool is_late;
    /* Its place in the whole class, from 1, whichever shard it is in. Both are 0 outside a class. */
    long position, class_size;
} Sender;

const char *platform_name(Platform platform);
/* PLATFORM_COUNT if there is none of that name. */
Platform platform_named(const char *name);

#endif
