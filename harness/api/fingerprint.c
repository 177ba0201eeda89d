/* What a grade depends on besides the submission: the suite, and under `@Explore` the solver that chose some
 * of its inputs. Both are worked out once, when the suite is loaded, and each report carries them, so that
 * `assay report` can refuse to mix grades that do not compare. */
#include "harness/api/handles.h"

#include "grammar/support/text.h"
#include "harness/judge/grade/hash.h"
#include "harness/protocol/query.h"

/* An editor or a checkout may change line ends and add a byte-order mark, which changes no test. */
static uint64_t hash_source(uint64_t hash, Bytes text) {
    size_t mark_size = strlen(BYTE_ORDER_MARK),
           start =
               text.size >= mark_size && memcmp(text.bytes, BYTE_ORDER_MARK, mark_size) == 0 ? mark_size : 0;
    for (size_t index = start; index < text.size; index++) {
        if (index > start && text.bytes[index] == '\n' && text.bytes[index - 1] == '\r') continue;
        hash = hash_more(hash, text.bytes[index] == '\r' ? "\n" : &text.bytes[index], 1);
    }
    return hash_more(hash, "", 1);
}

static const char *hash_suite(Arena *arena, SourceFileList files, const char *method_filter) {
    uint64_t hash = hash_source(EMPTY_HASH, bytes_of(method_filter ? method_filter : ""));
    FOR_EACH (file, files) hash = hash_source(hash, file.text);
    return arena_format(arena, "%016llx", (unsigned long long)hash);
}

/* Only the solver's own process knows which Z3 it has loaded. One that cannot run decides no grade. */
static const char *ask_solver_version(Arena *arena) {
    Process solver = {0};
    if (process_start_program(&solver, arena, "assay-solver", false)) return NULL;
    Buffer message = {.arena = arena};
    Wire answer = {0};
    Solution solution = {0};
    wire_query(&(Wire){.output = &message}, &(Query){.asks_version = true});
    if (wire_send(solver.socket, &message) && wire_receive(solver.socket, arena, &answer))
        wire_solution(&answer, &solution);
    process_stop(&solver);
    return solution.version;
}

Fingerprint suite_fingerprint(Arena *arena, const Suite *suite, const char *method_filter) {
    return (Fingerprint){hash_suite(arena, suite->approaches.items[0].run.files, method_filter),
                         suite->has_searches ? ask_solver_version(arena) : NULL};
}
