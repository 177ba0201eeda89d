/* How much of the machine this process may use. Each answer is read anew, so none belongs in a loop. */
#ifndef ASSAY_HARNESS_HOST_ALLOWANCE_H
#define ASSAY_HARNESS_HOST_ALLOWANCE_H

#include <limits.h>

#define UNLIMITED LONG_MAX

/* What one job is expected to need at most, for the defaults. */
enum { MEGABYTES_A_JOB = 512 };

typedef struct {
    long bytes;
    /* What sets it, as an administrator would look for it. */
    const char *source;
} MemoryLimit;

/* The soft limit on one of setrlimit's resources. */
long host_limit(int resource);
/* What all of assay's processes together can really hold. */
MemoryLimit host_memory(void);
/* What one process can map, whether it uses that or not. */
MemoryLimit host_address_space(void);
/* The lower of those two. */
MemoryLimit host_tightest_memory(void);
/* What one worker should plan to map. Under strict overcommit that is only its share. */
long host_room_for_worker(void);
/* The cores that it may run on, or fewer under a quota of CPU time. */
int host_cores(void);
/* One for each core, as far as there is memory for them. */
int default_jobs(void);

/* ---- cgroup.c. `root` goes before each path, and is "" except in tests. */
long cgroup_memory(const char *root);
long cgroup_cores(const char *root);

#endif
