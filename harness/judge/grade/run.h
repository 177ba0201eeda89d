/* One program's outcome, opened for reading. Its record came from a child, so nothing in it is trusted. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_RUN_H
#define ASSAY_HARNESS_JUDGE_GRADE_RUN_H

#include "harness/judge/grade/report.h"
#include "harness/judge/grade/value.h"

/* What one case did, or one stretch of it. */
typedef struct {
    bool is_present;
    TestEnd end;
    /* The first section of each kind, and all the test's sections. */
    Bytes sections[SECTION_KIND_COUNT], all;
} Observation;

/* In steps, with one for each byte of its record. */
static inline long cost_of_rerun(const Observation *observation) {
    return observation->end.steps + observation->end.set_up_steps + (long)observation->all.size;
}

static inline bool has_used_chance(const Observation *observation) {
    return observation->sections[SECTION_USED_CHANCE].bytes ||
           observation->sections[SECTION_USED_IDENTITY].bytes;
}

typedef LIST(Observation) ObservationList;

/* What a submission's case did when it was run again with its rounding disturbed. */
typedef struct {
    /* Whether it gave something else. */
    bool wavers;
    /* The largest magnitude that it cancelled, as far as the input accounts for that. */
    double cancelled;
} Disturbance;

typedef struct {
    Arena *arena;
    SourceFileList files;
    const Source **sources;
    /* The names of a submission's other files, where they are known. */
    TextList passed_over;
    Outcome outcome;
    /* One for each case. */
    Observation *observations;
    int case_count;
    /* The same, or NULL: the JUnit tests that were run a second time, without the hidden ones. */
    Observation *replays;
    /* One for each case too, or NULL: see disturbances.c. */
    const Disturbance *disturbances;
    /* Set on finding anything in the record that cannot be. */
    bool is_damaged;
} Run;

void run_open(Run *run, Arena *arena, SourceFileList files, Outcome outcome, int case_count);
/* The sections within `bytes`, as if they were a whole case that returned. */
Observation observation_of(Bytes bytes);
/* Moves `rest` past the next case of a record. Returns false at its end, or if it is damaged. */
bool take_observation(Run *run, Bytes *rest, Observation *observation);
/* Adds the observations of another record of the same program, in place of earlier ones. */
void run_add_record(Run *run, Bytes record);
/* Moves `rest` past its next section of that kind, if it has one. */
bool next_section(Bytes *rest, SectionKind kind, Bytes *section);
/* The counted sites that a call passed in the followed method, in order. */
typedef LIST(Waypoint) Path;
Path path_of(Arena *arena, const Observation *observation);
static inline int run_site_count(const Run *run) {
    return (int)(run->outcome.sites.size / sizeof(SiteRecord));
}
SiteRecord run_site(Run *run, long site);
const char *run_text(const Run *run, int index);
Location location_in_source(const Source *source, Span span);
Location run_location(Run *run, Origin origin, long count);
/* A graph with so many roots; if it is not, the run is damaged and the roots are null. */
const Graph *run_graph(Run *run, Bytes bytes, uint32_t root_count);
/* A report with the outcome's status and findings. */
Problem run_problem(Run *run, const Finding *finding);
Report run_report(Run *run, const char *name);
/* Gives the report no verdict but this status, for this reason. */
void report_give_up(Run *run, Report *report, Status status, Location location, const char *message);
#define RECORD_DAMAGED "the sandbox's record is damaged, which is a fault of assay's own"
void report_damage(Run *run, Report *report);
/* If there is a shortage, it takes the place of all that the report has concluded. */
void report_shortage(Run *run, Report *report, Shortage shortage);
#define NO_MEMORY "there is not enough memory"

/* ---- exception.c */
typedef struct {
    /* The class, then its superclasses. */
    LIST(Bytes) classes;
    /* As `ArithmeticException: / by zero`, and the same with the class's full name. */
    const char *summary, *full_summary;
    /* No bytes if it was made without one. */
    Bytes message;
    /* Innermost first, with repeats folded into counts. */
    LocationList stack;
    long calls_left_out;
    /* All of its sites, 32 bits each, innermost first. */
    Bytes sites;
} Thrown;

Thrown thrown_read(Run *run, Bytes section);
/* Whether two sections hold exceptions of one class, which lies deeper than `RuntimeException`. */
bool have_one_specific_class(Bytes section, Bytes other);
/* Whether it is of the class with this full name, or of a subclass. */
bool has_class(const Thrown *thrown, const char *name);
/* Whether it skips a JUnit test. */
bool is_skip(const Thrown *thrown);
/* Whether the program's own code made this exception, in order to throw it. */
bool is_deliberate(const Thrown *thrown);

/* ---- ending.c */
/* How a call that did not return ended, as words that follow "it", and where. `reference_steps` may be
 * negative. */
const char *describe_ending(Run *run, const TestedMethod *method, const Observation *observation,
                            long reference_steps, LocationList *locations);
/* As `line 3`, or `line 3 of Lab.java` where the program has several files. */
const char *describe_line(const Run *run, Location location);
/* It ran out of steps, stack, output or memory, with no proof that it never ends. */
bool is_merely_costly(Run *run, const Observation *found);

/* ---- line_counts.c */
void report_add_sources(Run *run, Report *report);

/* ---- counts.c */
/* More than the step limit lets anything be counted, and small enough that no sum or small multiple
 * overflows. */
#define LARGEST_COUNT (1L << 50)
/* It stops at LARGEST_COUNT. */
long count_sum(long first, long second);
/* The totals of all counted metrics, and of the allocations, in the program's own code during the call. */
void count_totals(Run *run, const Observation *observation, long totals[METRIC_COUNT]);
/* The same, but with all the work for each metric that these checks bound from above. */
void count_as_checked(Run *run, const Observation *observation, const Checks *checks,
                      long totals[METRIC_COUNT]);

/* One site's part in a count. */
typedef struct {
    SiteRecord site;
    long count;
} Share;

typedef LIST(Share) ShareList;

/* What each site of these kinds counted, the largest first. */
ShareList count_shares(Run *run, const Observation *observation, unsigned kinds, bool in_bytes);
ShareList count_shares_with_set_up(Run *run, const Observation *observation, unsigned kinds, bool in_bytes);

/* What was allocated, as `int[3]` or `Node`, and how often; sorted by name. */
typedef struct {
    const char *name;
    long count;
    /* Whether the class, or that of the elements, is one of the program's. */
    bool is_own;
} Allocation;

typedef LIST(Allocation) AllocationList;

/* With a comparer, classes go by their names in the reference. */
AllocationList allocations_of(Run *run, const Observation *observation, Metric metric,
                              const Comparer *comparer);

#endif
