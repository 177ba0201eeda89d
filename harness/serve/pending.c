/* Lets the server link while the explorer has only its header. */
#include "harness/serve/serve.h"

#define WEAK __attribute__((weak))

WEAK Crew *crew_new(void) { return (Crew *)PLAYERS_FILE; }
WEAK void crew_forget(Crew *crew) { (void)crew; }
WEAK void crew_free(Crew *crew) { (void)crew; }

WEAK Exploration explore(Crew *crew, Arena *arena, const Question *question) {
    (void)crew, (void)question;
    Exploration exploration = {.failure = {.status = STATUS_ERROR}};
    PUSH(arena, exploration.failure.problems, ((Problem){.message = "the explorer is not built yet"}));
    return exploration;
}
