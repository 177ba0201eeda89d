/* A program never runs in the worker itself, but in a forked child. Before any of its code runs, the child
 * closes its files, sets resource limits and enters seccomp, and if it cannot be confined it exits. It writes
 * its record to a file in memory, which the worker reads after it has ended. If the child stopped early,
 * because a test needs the collector or a fresh process, another child goes on from that test. */
#include "harness/worker/sandbox/sandbox.h"

#include "harness/host/allowance.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
enum { IS_SANITIZED = true };
#else
enum { IS_SANITIZED = false };
#endif

/* More than the worker has usually used, and within the gap that the kernel leaves below a stack. */
enum { USED_STACK = 1 << 20 };

enum { EXIT_NOT_CONFINED = 101 };

/* The clock is only a backstop, so it allows a step a hundred times what one takes. */
enum { SPARE_SECONDS = 60, STEPS_A_SECOND = 2000000 };

/* The child's stack starts just below this, and arm64 faults on a stack that is not aligned. */
typedef struct {
    _Alignas(16) Sandbox sandbox;
    Job job;
    long seconds;
    bool uses_filter;
    Probe probe;
} Child;

/* The value must not be above the host's own. */
static bool set_limit(int resource, long value) {
    return setrlimit(resource, &(struct rlimit){(rlim_t)value, (rlim_t)value}) == 0;
}

/* The kernel signals at the soft limit and kills at the hard one. Only the signal tells time from memory. */
static bool limit_time(const Child *child) {
    long allowed = child->sandbox.room.seconds,
         hard = child->seconds < allowed ? child->seconds + 1 : allowed;
    return setrlimit(RLIMIT_CPU, &(struct rlimit){(rlim_t)(hard - (hard > 1)), (rlim_t)hard}) == 0;
}

/* AddressSanitizer reserves terabytes. */
static bool limit_address_space(void) {
    long allowed = host_limit(RLIMIT_AS);
    return IS_SANITIZED ||
           set_limit(RLIMIT_AS, allowed < LARGEST_ADDRESS_SPACE ? allowed : LARGEST_ADDRESS_SPACE);
}

/* Where the host has closed a standard stream, the channel must not take its place. */
static int open_channel(void) {
    int file = memfd_create("record", MFD_CLOEXEC);
    if (file < 0 || file > STDERR_FILENO) return file;
    int moved = fcntl(file, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(file);
    return moved;
}

/* The limits that are the same for every child are set here, once, and inherited. */
bool sandbox_start(Sandbox *sandbox) {
    Room room = room_for_children();
    *sandbox = (Sandbox){.room = room,
                         .stack_top = rt_reserve((size_t)room.stack, (size_t)room.record),
                         .channel = open_channel(),
                         .has_strict_mode = !IS_SANITIZED && prctl(PR_GET_SECCOMP) == 0};
    return sandbox->stack_top && sandbox->channel >= 0 && fcntl(sandbox->channel, F_SETFL, O_APPEND) == 0 &&
           set_limit(RLIMIT_CORE, 0) && limit_address_space() && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

void sandbox_pin(Sandbox *sandbox, bool is_pinned) {
    if (sandbox->is_pinned) sched_setaffinity(0, sizeof sandbox->cores, &sandbox->cores);
    int core = is_pinned ? sched_getcpu() : -1;
    cpu_set_t here;
    CPU_ZERO(&here);
    if (core >= 0) CPU_SET(core, &here);
    sandbox->is_pinned = core >= 0 && sched_getaffinity(0, sizeof sandbox->cores, &sandbox->cores) == 0 &&
                         sched_setaffinity(0, sizeof here, &here) == 0;
}

static bool confine(const Child *child) {
    const Job *job = &child->job;
    if (child->sandbox.is_pinned) sched_setaffinity(0, sizeof child->sandbox.cores, &child->sandbox.cores);
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) return false;
    for (int file = job->has_streams ? STDERR_FILENO + 1 : 0; file < job->channel; file++) close(file);
    if (!job->has_streams && !(limit_time(child) && set_limit(RLIMIT_FSIZE, child->sandbox.room.file)))
        return false;
    if (child->uses_filter) return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &child->sandbox.filter) == 0;
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_STRICT) == 0;
}

/* Most probes are meant to be killed, and the host's crash reporter need not hear of that. */
static int run_probe(const Child *child) {
    prctl(PR_SET_DUMPABLE, 0);
    return confine(child) ? child->probe.act(child->probe.argument) : EXIT_NOT_CONFINED;
}

/* Strict mode allows `exit` but not the `exit_group` that the C library uses. */
static int run_child(void *argument) {
    const Child *child = argument;
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_start_switch_fiber(NULL, (char *)child->sandbox.stack_top - child->sandbox.room.stack,
                                   (size_t)child->sandbox.room.stack);
    __sanitizer_finish_switch_fiber(NULL, NULL, NULL);
#endif
    if (child->probe.act) return (int)syscall(SYS_exit, run_probe(child));
    rt_start(&child->job);
    return (int)syscall(SYS_exit, !confine(child) ? EXIT_NOT_CONFINED : rt_run_job() ? 0 : EXIT_BACKSTOP);
}

static const char TOO_LARGE[] = "the program's results and output are more than the sandbox can hold";
static const char NOT_CONFINED[] = "the sandbox could not be set up, so the program was not run";

static bool was_not_confined(int status) {
    return WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NOT_CONFINED;
}

static const char *explain(int status) {
    if (status < 0 || was_not_confined(status)) return NOT_CONFINED;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ) return TOO_LARGE;
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_BACKSTOP)
        return "the program used more memory than the sandbox has";
    return "the sandbox crashed, which is a fault of assay's own";
}

/* A job may take a child for each test, so the limit on each one's file does not bound their sum. */
static const char *take_record(int channel, Buffer *record, Trailer *trailer) {
    off_t size = lseek(channel, 0, SEEK_END);
    if (size > LARGEST_RECORD - (off_t)record->size) return TOO_LARGE;
    if (size < (off_t)sizeof *trailer ||
        pread(channel, buffer_extend(record, (size_t)size), (size_t)size, 0) != size)
        return "the sandbox's record is cut short";
    record->size -= sizeof *trailer;
    memcpy(trailer, record->bytes + record->size, sizeof *trailer);
    return NULL;
}

/* Without the worker's stack, a fork makes three page tables fewer. The collector does need it, for the
 * environment at its top. The program's name lies above all else there. */
static void hide_stack(Sandbox *sandbox, bool is_hidden) {
    if (IS_SANITIZED || sandbox->hides_stack == is_hidden) return;
    uintptr_t page = (uintptr_t)getpagesize(), end = getauxval(AT_EXECFN) / page * page + page;
    char *here = __builtin_frame_address(0), *start = here - (uintptr_t)here % page - USED_STACK;
    madvise(start, end - (uintptr_t)start, is_hidden ? MADV_WIPEONFORK : MADV_KEEPONFORK);
    sandbox->hides_stack = is_hidden;
}

/* This is a fork that also moves to the large stack that deep recursion needs. Returns the child's status as
 * waitpid gives it, or -1 with errno set. */
static int fork_and_wait(Sandbox *sandbox, Child *child) {
    child->uses_filter = child->job.uses_collector || !sandbox->has_strict_mode;
    if (child->uses_filter && !sandbox->filter.len && !filter_build(&sandbox->filter)) return -1;
    if (child->job.uses_collector) give_heap(&sandbox->room, &child->job);
    hide_stack(sandbox, !child->job.uses_collector);
    child->sandbox = *sandbox;
    Child *orders = memcpy((Child *)sandbox->stack_top - 1, child, sizeof *child);
    pid_t process = clone(run_child, orders, SIGCHLD, orders);
    int status = 0;
    if (process < 0) return -1;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
    if (!was_not_confined(status) || child->uses_filter) return status;
    /* The only way to learn that a kernel lacks strict mode is to try it. */
    sandbox->has_strict_mode = false;
    return fork_and_wait(sandbox, child);
}

static const char *run_one_child(Sandbox *sandbox, Child *child, Buffer *record, Trailer *trailer,
                                 Shortage *shortage) {
    int status = fork_and_wait(sandbox, child);
    *shortage = status < 0 ? shortage_of_error(errno) : shortage_in_child(&sandbox->room, status);
    const char *problem = status ? explain(status) : take_record(sandbox->channel, record, trailer);
    return ftruncate(sandbox->channel, 0) == 0 ? problem : "the sandbox's record could not be cleared";
}

bool sandbox_probe(Sandbox *sandbox, Probe probe, Arena *arena, const char **problem) {
    Child child = {.job = {.channel = sandbox->channel, .uses_collector = probe.needs_filter},
                   .seconds = SPARE_SECONDS,
                   .probe = probe};
    int status = fork_and_wait(sandbox, &child);
    Shortage shortage = status < 0 ? shortage_of_error(errno) : SHORTAGE_NONE;
    if (status < 0 || was_not_confined(status))
        *problem = shortage ? describe_shortage(arena, shortage) : NOT_CONFINED;
    return status == 0;
}

static const char SENSELESS[] = "the sandbox's record makes no sense";

static const char *take_samples(Buffer *record, int count, JobEnd *end) {
    size_t size = (size_t)count * sizeof(StepSample);
    if (count < 0 || count > MOST_SAMPLES || size > record->size) return SENSELESS;
    record->size -= size;
    end->samples =
        memcpy(NEW_ARRAY(record->arena, StepSample, count + 1), record->bytes + record->size, size);
    end->sample_count = count;
    return NULL;
}

const char *sandbox_run(Sandbox *sandbox, Job *job, Buffer *record, JobEnd *end) {
    Child child = {.seconds = SPARE_SECONDS};
    job->channel = sandbox->channel;
    for (int index = 0; index < job->test_count; index++)
        child.seconds +=
            (job->tests[index].step_limit + job->tests[index].may_go_on * LONGEST_SECOND_CHANCE) /
            STEPS_A_SECOND;
    for (;; job->uses_collector = true) {
        Trailer trailer = {0};
        child.job = *job;
        const char *problem = run_one_child(sandbox, &child, record, &trailer, &end->shortage);
        if (end->shortage) return describe_shortage(record->arena, end->shortage);
        end->met_null |= trailer.met_null;
        end->is_hot = trailer.is_hot && job->sampling.is_on;
        if (problem || (trailer.next_test == job->test_count && !end->is_hot)) return problem;
        bool is_stuck = job->uses_collector && trailer.next_test == job->first_test && !end->is_hot;
        if (is_stuck || trailer.next_test < job->first_test || trailer.next_test > job->test_count)
            return SENSELESS;
        job->first_test = trailer.next_test;
        job->first_steps = trailer.first_steps;
        job->uses_collector |= trailer.needs_collector;
        if (end->is_hot) return take_samples(record, trailer.sample_count, end);
    }
}
