/* The examinations of a host. */
#ifndef ASSAY_HARNESS_DOCTOR_DOCTOR_H
#define ASSAY_HARNESS_DOCTOR_DOCTOR_H

#include "grammar/support/arena.h"

typedef enum {
    HEALTH_GOOD,
    /* Something cannot be done here, but what is done is right. */
    HEALTH_LIMITED,
    /* Grades cannot be trusted. */
    HEALTH_BAD
} Health;

typedef struct {
    Health health;
    const char *text;
} Diagnosis;

typedef struct {
    const char *name;
    Diagnosis (*examine)(Arena *arena);
} Examination;

/* Ends with one that has no name. They change the environment, so no other thread may be running. */
extern const Examination examinations[];

/* ---- specimens.c */
typedef enum {
    SPECIMEN_RESULTS,
    SPECIMEN_COUNTS,
    SPECIMEN_COLLECTOR,
    SPECIMEN_LIMITS,
    SPECIMEN_JUNIT,
    SPECIMEN_LONG,
    SPECIMEN_SEARCH
} Specimen;

typedef struct {
    /* NULL if the report is what it must be. */
    const char *difference;
    /* Whether assay itself said that it could not judge. The difference is then its reason. */
    bool is_error;
} SpecimenResult;

SpecimenResult grade_specimen(Arena *arena, Specimen specimen);

#endif
