/* For `assay doctor`: native code in real children tries what the sandbox must stop. A kernel or an emulator
 * may accept a filter and then ignore it, so only a child that is killed shows that it holds. Each call has
 * arguments with which it does nothing, should it get through. */
#include "harness/worker/sandbox/sandbox.h"

#include <linux/futex.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef struct {
    const char *act;
    long number, arguments[4];
} Call;

static const Call forbidden_calls[] = {
    {"open a file", SYS_openat, {-1}},
    {"look for a file", SYS_faccessat, {-1}},
    {"open a socket", SYS_socket, {-1}},
    {"start a process", SYS_clone, {CLONE_THREAD}},
    {"run a program", SYS_execve, {0}},
    {"send a signal", SYS_kill, {0}},
    {"wait", SYS_futex, {0, FUTEX_WAIT_PRIVATE}},
    {"map code", SYS_mmap, {0, 0, PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS}},
    {"share memory", SYS_mmap, {0, 0, PROT_READ, MAP_SHARED | MAP_ANONYMOUS}}};

static int make_call(const void *argument) {
    const Call *call = argument;
    syscall(call->number, call->arguments[0], call->arguments[1], call->arguments[2], call->arguments[3], -1L,
            0L);
    return 0;
}

/* These two return 0 if they get what they are after. */
static int use_other_file(const void *channel) {
    for (long file = 0; file < *(const int *)channel; file++)
        if (syscall(SYS_write, file, "", 0L) == 0) return 0;
    return 1;
}

static int read_secret(const void *secret) { return *(const volatile char *)secret == 0; }

/* It must get through. Otherwise children that die for any reason would pass for confined ones. */
static int do_nothing(const void *unused) { return unused != NULL; }

static const char *find_breach(Sandbox *sandbox, Arena *arena, bool needs_filter, const char *secret) {
    static int channel;
    channel = sandbox->channel;
    const char *problem = NULL;
    if (!sandbox_probe(sandbox, (Probe){do_nothing, NULL, needs_filter}, arena, &problem))
        return problem ? problem : "a confined child could not run at all";
    for (const Call *call = forbidden_calls; call != forbidden_calls + COUNT_OF(forbidden_calls); call++)
        if (sandbox_probe(sandbox, (Probe){make_call, call, needs_filter}, arena, &problem))
            return arena_format(arena, "a child was not stopped when it tried to %s", call->act);
    if (sandbox_probe(sandbox, (Probe){use_other_file, &channel, needs_filter}, arena, &problem))
        return "a child could use a file of its worker's";
    if (sandbox_probe(sandbox, (Probe){read_secret, secret, needs_filter}, arena, &problem))
        return "a child could read memory that its worker keeps from it";
    return problem;
}

const char *sandbox_find_breach(Sandbox *sandbox, Arena *arena) {
    size_t size = (size_t)getpagesize();
    char *secret = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (secret == MAP_FAILED) exit_for_lack_of_memory();
    *secret = 1;
    keep_from_children(secret, size);
    const char *breach = find_breach(sandbox, arena, false, secret);
    if (!breach && sandbox->has_strict_mode) breach = find_breach(sandbox, arena, true, secret);
    munmap(secret, size);
    return breach;
}
