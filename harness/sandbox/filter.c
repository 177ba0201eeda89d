/* The seccomp filter for a child that needs more than strict mode gives: what the collector uses to manage
 * memory. Nothing here opens a file or a socket, or starts a process or a thread. */
#include "harness/sandbox/sandbox.h"

#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LONGEST_FILTER = 256 };

static bool add_rules(scmp_filter_ctx rules) {
    const int allowed[] = {SCMP_SYS(read),          SCMP_SYS(write),        SCMP_SYS(exit),
                           SCMP_SYS(exit_group),    SCMP_SYS(rt_sigreturn), SCMP_SYS(rt_sigprocmask),
                           SCMP_SYS(munmap),        SCMP_SYS(madvise),      SCMP_SYS(brk),
                           SCMP_SYS(clock_gettime), SCMP_SYS(futex),        SCMP_SYS(sched_yield),
                           SCMP_SYS(sigaltstack)};
    int failure = 0;
    for (int index = 0; index < COUNT_OF(allowed); index++)
        failure |= seccomp_rule_add(rules, SCMP_ACT_ALLOW, allowed[index], 0);
    failure |= seccomp_rule_add(rules, SCMP_ACT_ALLOW, SCMP_SYS(mprotect), 1,
                                SCMP_A2(SCMP_CMP_MASKED_EQ, PROT_EXEC, 0));
    failure |=
        seccomp_rule_add(rules, SCMP_ACT_ALLOW, SCMP_SYS(mmap), 2, SCMP_A2(SCMP_CMP_MASKED_EQ, PROT_EXEC, 0),
                         SCMP_A3(SCMP_CMP_MASKED_EQ, MAP_ANONYMOUS, MAP_ANONYMOUS));
    return !failure;
}

/* libseccomp compiles the filter once, in the worker, so that each child has only to load it. */
bool filter_build(struct sock_fprog *filter) {
    static struct sock_filter instructions[LONGEST_FILTER];
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_KILL_PROCESS);
    int file = memfd_create("filter", MFD_CLOEXEC);
    bool is_exported = rules && file >= 0 && add_rules(rules) && seccomp_export_bpf(rules, file) == 0;
    ssize_t size = is_exported ? pread(file, instructions, sizeof instructions, 0) : -1;
    if (file >= 0) close(file);
    seccomp_release(rules);
    if (size <= 0 || (size_t)size == sizeof instructions) return false;
    *filter = (struct sock_fprog){(unsigned short)((size_t)size / sizeof instructions[0]), instructions};
    return true;
}
