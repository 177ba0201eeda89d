/* Each examination tries one part of assay on this host. A part that every grade needs must work. An optional
 * part may be missing or refuse to run, since a grade that needs it is then an error, but it must never give
 * a wrong answer. */
#include "harness/doctor/doctor.h"

#include "harness/host/allowance.h"
#include "harness/judge/grade/process.h"
#include "harness/judge/intake/libarchive.h"

#include <stdlib.h>
#include <unistd.h>

/* A test that hoards is stopped before it holds 1 GB, and the collector needs room around that. */
enum { AMPLE_MEGABYTES = 1800 };

static Diagnosis require(Arena *arena, Specimen specimen, const char *success) {
    const char *difference = grade_specimen(arena, specimen).difference;
    return difference ? (Diagnosis){HEALTH_BAD, difference} : (Diagnosis){HEALTH_GOOD, success};
}

static Diagnosis examine_results(Arena *arena) {
    return require(arena, SPECIMEN_RESULTS, "numbers, text, collections and exceptions are as on the JDK");
}

static Diagnosis examine_counts(Arena *arena) {
    return require(arena, SPECIMEN_COUNTS, "each kind of count has its known value");
}

static Diagnosis examine_collector(Arena *arena) {
    return require(arena, SPECIMEN_COLLECTOR, "what is in use outlasts the garbage");
}

static Diagnosis examine_limits(Arena *arena) {
    return require(arena, SPECIMEN_LIMITS, "steps, depth, allocation and output are held to their limits");
}

static Diagnosis examine_junit(Arena *arena) {
    return require(arena, SPECIMEN_JUNIT, "a right answer passes, and a wrong one fails");
}

static Diagnosis examine_long_tests(Arena *arena) {
    return require(arena, SPECIMEN_LONG, "a test of 20 million steps has its known result and counts");
}

static Diagnosis examine_sandbox(Arena *arena) {
    Process worker = {0};
    Outcome outcome = process_ask(&worker, arena, &(Request){.kind = REQUEST_PROBE});
    process_stop(&worker);
    return outcome.findings.count
               ? (Diagnosis){HEALTH_BAD, outcome.findings.items[0].message}
               : (Diagnosis){HEALTH_GOOD,
                             arena_format(arena,
                                          "children under %s could reach no file, socket, process or secret",
                                          outcome.record.bytes)};
}

static Diagnosis examine_memory(Arena *arena) {
    MemoryLimit limit = host_tightest_memory();
    bool is_ample = limit.bytes >> 20 >= AMPLE_MEGABYTES;
    int jobs = default_jobs();
    return (Diagnosis){is_ample ? HEALTH_GOOD : HEALTH_LIMITED,
                       arena_format(arena, "%ld MB (%s), and %d job%s by default%s", limit.bytes >> 20,
                                    limit.source, jobs, jobs == 1 ? "" : "s",
                                    is_ample ? "" : "; code that fills memory may get no score")};
}

/* ---- Optional parts */

static Diagnosis absence(Arena *arena, const char *reason, const char *consequence) {
    return (Diagnosis){HEALTH_LIMITED, arena_format(arena, "%s, so %s", reason, consequence)};
}

/* A job that is forced to the second tier is an error if it cannot get there, where any other would go on. */
static Diagnosis examine_compiler(Arena *arena) {
    setenv("ASSAY_TIER", "second", true);
    SpecimenResult result = grade_specimen(arena, SPECIMEN_COUNTS);
    unsetenv("ASSAY_TIER");
    if (!result.difference) return (Diagnosis){HEALTH_GOOD, "its code has the same results and counts"};
    if (strcmp(result.difference, SECOND_TIER_FAILED) == 0)
        return absence(arena, "no working one was found", "long tests are slower, with the same verdicts");
    return (Diagnosis){HEALTH_BAD, result.is_error ? result.difference
                                                   : arena_format(arena, "%s; set ASSAY_CC= to do without it",
                                                                  result.difference)};
}

static bool has_program(Arena *arena, const char *name) {
    return access(find_program(arena, name), X_OK) == 0;
}

static Diagnosis examine_search(Arena *arena) {
    static const char CONSEQUENCE[] = "`@Explore`, `explore` and `duel` cannot be used";
    if (!has_program(arena, "assay-tracer")) return absence(arena, "assay-tracer was not found", CONSEQUENCE);
    if (!has_program(arena, "assay-solver")) return absence(arena, "assay-solver was not found", CONSEQUENCE);
    SpecimenResult result = grade_specimen(arena, SPECIMEN_SEARCH);
    return result.is_error
               ? (Diagnosis){HEALTH_LIMITED, arena_format(arena, "%s: %s", CONSEQUENCE, result.difference)}
           : result.difference ? (Diagnosis){HEALTH_BAD, result.difference}
                               : (Diagnosis){HEALTH_GOOD, "the tracer and the solver find a rare input"};
}

static Diagnosis examine_archives(Arena *arena) {
    return libarchive_load()
               ? (Diagnosis){HEALTH_GOOD, "libarchive was found"}
               : absence(arena, "libarchive was not found", "archives can be neither read nor written");
}

/* The server weighs its jobs through that file, and refuses to start without it. */
static Diagnosis examine_server(Arena *arena) {
    if (has_program(arena, "assay-serve") && access("/proc/thread-self/children", R_OK) != 0)
        return absence(arena, "this kernel does not list a thread's children", "`serve` cannot be used");
    return has_program(arena, "assay-serve")
               ? (Diagnosis){HEALTH_GOOD, "assay-serve was found"}
               : absence(arena, "assay-serve was not found", "`serve` cannot be used");
}

static Diagnosis examine_graphviz(Arena *arena) {
    for (char *rest = arena_text(arena, getenv("PATH")), *folder; (folder = strsep(&rest, ":"));)
        if (access(arena_format(arena, "%s/dot", *folder ? folder : "."), X_OK) == 0)
            return (Diagnosis){HEALTH_GOOD, "dot was found"};
    return absence(arena, "dot was not found", "`graph` has no layered layout");
}

const Examination examinations[] = {{"sandbox", examine_sandbox},       {"results", examine_results},
                                    {"counts", examine_counts},         {"collector", examine_collector},
                                    {"limits", examine_limits},         {"JUnit", examine_junit},
                                    {"long tests", examine_long_tests}, {"memory", examine_memory},
                                    {"C compiler", examine_compiler},   {"search", examine_search},
                                    {"archives", examine_archives},     {"server", examine_server},
                                    {"Graphviz", examine_graphviz},     {0}};
