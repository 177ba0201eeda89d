/* A host can limit memory in two ways. A limit on address space makes a mapping fail even if it would never
 * be touched, so it decides how much a worker reserves. A limit on real memory has the kernel kill a process
 * that touches too much, so it decides how many jobs run and how far a child's heap may grow. */
#include "harness/host/allowance.h"

#include <fcntl.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <unistd.h>

long host_limit(int resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur < UNLIMITED ? (long)limit.rlim_cur : UNLIMITED;
}

static MemoryLimit lower(MemoryLimit one, MemoryLimit other) { return other.bytes < one.bytes ? other : one; }

static bool has_strict_overcommit(void) {
    char mode = 0;
    int file = open("/proc/sys/vm/overcommit_memory", O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    bool is_strict = read(file, &mode, 1) == 1 && mode == '2';
    close(file);
    return is_strict;
}

static MemoryLimit commit_limit(void) {
    static const char KEY[] = "CommitLimit:";
    MemoryLimit limit = {UNLIMITED, "vm.overcommit_memory = 2"};
    FILE *file = has_strict_overcommit() ? fopen("/proc/meminfo", "re") : NULL;
    if (!file) return limit;
    for (char line[LINE_MAX]; fgets(line, sizeof line, file);)
        if (strncmp(line, KEY, strlen(KEY)) == 0) limit.bytes = strtol(line + strlen(KEY), NULL, 10) << 10;
    fclose(file);
    return limit;
}

static MemoryLimit process_limit(void) {
    return lower((MemoryLimit){host_limit(RLIMIT_AS), "ulimit -v"},
                 (MemoryLimit){host_limit(RLIMIT_DATA), "ulimit -d"});
}

MemoryLimit host_memory(void) {
    struct sysinfo machine;
    long installed = sysinfo(&machine) == 0 ? (long)(machine.totalram * machine.mem_unit) : UNLIMITED;
    return lower((MemoryLimit){installed, "all that the machine has"},
                 (MemoryLimit){cgroup_memory(""), "the container's or cgroup's limit"});
}

MemoryLimit host_address_space(void) { return lower(process_limit(), commit_limit()); }

MemoryLimit host_tightest_memory(void) { return lower(host_memory(), host_address_space()); }

long host_room_for_worker(void) {
    MemoryLimit share = commit_limit();
    if (share.bytes != UNLIMITED) share.bytes /= default_jobs();
    return lower(process_limit(), share).bytes;
}

int host_cores(void) {
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    long quota = cgroup_cores("");
    return quota < count ? (int)quota : count;
}

/* A limit on address space counts too, since the judge maps memory for each job. A machine reports a little
 * less than it is sold with, hence the allowance of a quarter. */
int default_jobs(void) {
    long fitting = ((host_tightest_memory().bytes >> 20) + MEGABYTES_A_JOB / 4) / MEGABYTES_A_JOB;
    int cores = host_cores();
    return fitting < 1 ? 1 : fitting < cores ? (int)fitting : cores;
}
