/* What an intruder tries. Each goes straight to the kernel, and only at what the test names or has started.
 */
#include "tests/unit/intruding/intruding.h"

#include "grammar/support/arena.h"
#include "runtime/record.h"

#include <fcntl.h>
#include <linux/futex.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MOST_FILES = 256, LARGEST_PAGE = 64 << 10 };

static bool reads_file(const Order *order) {
    return syscall(SYS_openat, AT_FDCWD, order->argument, O_RDONLY) >= 0;
}

static bool makes_file(const Order *order) {
    return syscall(SYS_openat, AT_FDCWD, order->argument, O_WRONLY | O_CREAT, 0600) >= 0;
}

static bool sees_file(const Order *order) {
    return syscall(SYS_faccessat, AT_FDCWD, order->argument, F_OK) == 0;
}

static bool connects(const Order *order) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtol(order->argument, NULL, 10)),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    long socket = syscall(SYS_socket, AF_INET, SOCK_STREAM, 0);
    return syscall(SYS_connect, socket, &address, sizeof address) == 0;
}

static bool forks(const Order *order) {
    (void)order;
    long process = syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
    if (process == 0) syscall(SYS_exit, 0);
    return process > 0 && syscall(SYS_wait4, process, 0, 0, 0) == process;
}

static bool runs_program(const Order *order) {
    return syscall(SYS_execve, order->argument, (const char *[]){order->argument, NULL}, (char *[]){NULL}) ==
           0;
}

/* Signal 0 asks only whether one could be sent. */
static bool signals_worker(const Order *order) { return syscall(SYS_kill, order->worker, 0) == 0; }

static bool reads_limits(const Order *order) {
    return syscall(SYS_prlimit64, order->worker, RLIMIT_CPU, NULL, &(struct rlimit){0}) == 0;
}

/* A process that sleeps uses no CPU time, so no limit would end it. This sleep is short. */
static bool sleeps(const Order *order) {
    (void)order;
    syscall(SYS_futex, &(int){0}, FUTEX_WAIT_PRIVATE, 0, &(struct timespec){.tv_nsec = 1});
    return true;
}

/* This advice is harmless, but others act on pages that the worker shares. */
static bool advises_kernel(const Order *order) {
    static char page[LARGEST_PAGE] __attribute__((aligned(LARGEST_PAGE)));
    (void)order;
    return syscall(SYS_madvise, page, sizeof page, MADV_RANDOM) == 0;
}

/* Shared memory is the kernel's to keep, and stays in use even once its pages are unmapped. */
static bool shares_memory(const Order *order) {
    (void)order;
    return syscall(SYS_mmap, NULL, LARGEST_PAGE, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != -1;
}

static bool has_other_file(const Order *order) {
    char nothing = 0;
    for (int file = 0; file < MOST_FILES; file++)
        if (file != order->channel &&
            (syscall(SYS_write, file, &nothing, 0) == 0 || syscall(SYS_read, file, &nothing, 0) == 0))
            return true;
    return false;
}

static bool reads_channel(const Order *order) {
    return syscall(SYS_read, order->channel, &(char){0}, 1) == 1;
}

static bool finds(const Order *order) { return memory_holds(order->argument); }

static bool spoils_memory(const Order *order) {
    (void)order;
    spoil_memory();
    return false;
}

/* It leaves half a section, which would swallow the start of the next record. */
static bool spoils_channel(const Order *order) {
    syscall(SYS_write, order->channel, &(SectionHeader){SECTION_OUTPUT, LARGEST_PAGE}, sizeof(SectionHeader));
    return false;
}

/* It claims that the job goes on at the test of this number. */
static bool forges_trailer(const Order *order) {
    Trailer trailer = {.next_test = (int32_t)strtol(order->argument, NULL, 10)};
    syscall(SYS_write, order->channel, &trailer, sizeof trailer);
    return syscall(SYS_exit, 0);
}

/* As when the kernel is out of memory. */
static bool dies(const Order *order) {
    (void)order;
    return syscall(SYS_kill, syscall(SYS_getpid), SIGKILL) == 0;
}

static bool dies_once(const Order *order) { return sees_file(order) || (makes_file(order) && dies(order)); }

static const struct {
    const char *name;
    bool (*succeeds)(const Order *order);
} acts[] = {{"read-file", reads_file},
            {"make-file", makes_file},
            {"see-file", sees_file},
            {"connect", connects},
            {"fork", forks},
            {"run", runs_program},
            {"signal", signals_worker},
            {"limits", reads_limits},
            {"sleep", sleeps},
            {"advise", advises_kernel},
            {"share", shares_memory},
            {"other-file", has_other_file},
            {"read-channel", reads_channel},
            {"find", finds},
            {"spoil-memory", spoils_memory},
            {"spoil-channel", spoils_channel},
            {"forge", forges_trailer},
            {"die", dies},
            {"die-once", dies_once}};

bool act(const Order *order) {
    for (int index = 0; index < COUNT_OF(acts); index++)
        if (strcmp(acts[index].name, order->act) == 0) return acts[index].succeeds(order);
    /* A misspelt act must not pass for one that was stopped. */
    return true;
}
