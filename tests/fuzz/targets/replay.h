/* The start of a search, run once with real processes and then again with none. */
#ifndef ASSAY_TESTS_FUZZ_TARGETS_REPLAY_H
#define ASSAY_TESTS_FUZZ_TARGETS_REPLAY_H

#include "harness/judge/intake/submission.h"

typedef struct Replay Replay;

/* `attempt` may be NULL. `record` is set to what the last program's tracer wrote. Returns NULL if the
 * programs cannot be searched. */
Replay *replay_record(Arena *arena, Submission secret, const Submission *attempt, Bytes *record);
/* Every child of the last program answers with this record, whatever its input. */
void replay_with(Replay *replay, Bytes record);

#endif
