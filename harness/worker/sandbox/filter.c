/* The seccomp filter for a child that needs more than strict mode gives: what the collector uses to manage
 * memory. Nothing here opens a file or a socket, starts a process or a thread, or waits. */
#include "harness/worker/sandbox/sandbox.h"

#include <linux/futex.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LONGEST_FILTER = 256 };

/* Some other advice acts on the physical pages, which the worker shares. */
static const uint32_t allowed_advice[] = {
    MADV_DONTNEED,
#ifdef __SANITIZE_ADDRESS__
    /* AddressSanitizer gives these when an exception leaves a deep stack. */
    MADV_NOHUGEPAGE, MADV_DONTDUMP
#endif
};

static bool add_rules(scmp_filter_ctx rules) {
    const int allowed[] = {SCMP_SYS(read),        SCMP_SYS(write),        SCMP_SYS(exit),
                           SCMP_SYS(exit_group),  SCMP_SYS(rt_sigreturn), SCMP_SYS(rt_sigprocmask),
                           SCMP_SYS(munmap),      SCMP_SYS(brk),          SCMP_SYS(clock_gettime),
                           SCMP_SYS(sched_yield), SCMP_SYS(sigaltstack)};
    const struct scmp_arg_cmp is_not_code = SCMP_A2(SCMP_CMP_MASKED_EQ, PROT_EXEC, 0);
    int failure = 0;
    for (int index = 0; index < COUNT_OF(allowed); index++)
        failure |= seccomp_rule_add(rules, SCMP_ACT_ALLOW, allowed[index], 0);
    /* A child that waited would use no CPU time, so nothing would ever end it. */
    failure |= seccomp_rule_add(rules, SCMP_ACT_ALLOW, SCMP_SYS(futex), 1,
                                SCMP_A1_32(SCMP_CMP_EQ, FUTEX_WAKE_PRIVATE));
    for (int index = 0; index < COUNT_OF(allowed_advice); index++)
        failure |= seccomp_rule_add(rules, SCMP_ACT_ALLOW, SCMP_SYS(madvise), 1,
                                    SCMP_A2_32(SCMP_CMP_EQ, allowed_advice[index]));
    failure |= seccomp_rule_add(rules, SCMP_ACT_ALLOW, SCMP_SYS(mprotect), 1, is_not_code);
    /* Shared memory could be kept by a single page of it, and so escape the limit on address space. */
    failure |= seccomp_rule_add(rules, SCMP_ACT_ALLOW, SCMP_SYS(mmap), 2, is_not_code,
                                SCMP_A3(SCMP_CMP_MASKED_EQ, MAP_ANONYMOUS | MAP_SHARED, MAP_ANONYMOUS));
    return !failure;
}

/* libseccomp compiles the filter once, in the worker, so that each child has only to load it. */
bool filter_build(struct sock_fprog *filter) {
    static struct sock_filter instructions[LONGEST_FILTER];
    /* A child has one thread, so this ends all of it. gVisor has no action that kills a process. */
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_KILL);
    int file = memfd_create("filter", MFD_CLOEXEC);
    bool is_exported = rules && file >= 0 && add_rules(rules) && seccomp_export_bpf(rules, file) == 0;
    ssize_t size = is_exported ? pread(file, instructions, sizeof instructions, 0) : -1;
    if (file >= 0) close(file);
    seccomp_release(rules);
    if (size <= 0 || (size_t)size == sizeof instructions) return false;
    *filter = (struct sock_fprog){(unsigned short)((size_t)size / sizeof instructions[0]), instructions};
    return true;
}
