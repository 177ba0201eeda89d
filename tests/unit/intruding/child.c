/* Linked into a worker for the tests, whose children then run native code as if the translation had let a
 * submission loose. A submission asks for it with a string literal, `NATIVE WHEN ACT ARGUMENT`.
 *
 * WHEN is `plain` or `collector`, for the two kinds of child; or `unconfined`, which acts before the sandbox
 * closes and so shows that the act works. If the act succeeds the tests run as usual, and if not the child
 * ends without a record. */
#include "tests/unit/intruding/intruding.h"

#include "runtime/runtime.h"

#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

void real_start(const Job *job) __asm__("__real_rt_start");
void intruding_start(const Job *job) __asm__("__wrap_rt_start");
bool real_run_job(void) __asm__("__real_rt_run_job");
bool intruding_run_job(void) __asm__("__wrap_rt_run_job");

static Order order;
static bool acts_when_confined;

static bool read_order(const Literal *literal) {
    char text[sizeof order.argument] = "";
    Ref chars = literal->chars;
    for (int index = 0; index < chars->length && index + 1 < (int)sizeof text; index++)
        text[index] = (char)chars->chars[index];
    return sscanf(text, "NATIVE %31s %31s %255[^\n]", order.when, order.act, order.argument) >= 2;
}

static void act_or_end(void) {
    if (!act(&order)) syscall(SYS_exit, 1);
}

void intruding_start(const Job *job) {
    real_start(job);
    Literal *const *literal = job->literals;
    while (*literal && !read_order(*literal)) literal++;
    if (!*literal) return;
    order.channel = job->channel;
    order.worker = getppid();
    survey_memory();
    acts_when_confined = strcmp(order.when, job->uses_collector ? "collector" : "plain") == 0;
    if (strcmp(order.when, "unconfined") == 0) act_or_end();
}

bool intruding_run_job(void) {
    if (acts_when_confined) act_or_end();
    return real_run_job();
}
