/* A container's limits, read from folders that are laid out as the kernel's are. */
#include "tests/unit/unit.h"

#include "harness/host/allowance.h"
#include "tests/unit/cases.h"

#include <stdlib.h>

/* The script runs in a new root, where `put PATH TEXT` writes a file under sys/fs/cgroup. */
static void check_limits(const char *membership, const char *script, long memory, long cores) {
    char root[] = "/tmp/assay-tests.XXXXXX";
    CU_ASSERT_PTR_NOT_NULL_FATAL(mkdtemp(root));
    CU_ASSERT_EQUAL(
        shell("cd \"$1\" && mkdir -p proc/self && printf %s \"$2\" > proc/self/cgroup &&"
              "put() { to=sys/fs/cgroup/$1; mkdir -p \"${to%/*}\"; echo \"$2\" > \"$to\"; } && eval \"$3\"",
              root, membership, script, NULL),
        0);
    CU_ASSERT_EQUAL(cgroup_memory(root), memory);
    CU_ASSERT_EQUAL(cgroup_cores(root), cores);
    shell("rm -r \"$1\"", root, NULL);
}

TEST(a_container_has_its_limits_at_the_top) {
    check_limits("0::/\n", "put memory.max 805306368; put cpu.max '50000 100000'", 805306368, 1);
}

TEST(the_lowest_limit_above_a_group_counts) {
    check_limits("0::/a/b/c\n",
                 "put a/memory.max 1000; put a/b/memory.max 2000; put a/b/c/memory.max max;"
                 "put a/b/cpu.max '250000 100000'; put a/b/c/cpu.max 'max 100000'; put d/memory.max 5",
                 1000, 3);
}

TEST(version_1_may_mount_only_the_group_itself) {
    check_limits("5:cpuset:/other\n4:memory:/docker/1f\n2:cpu,cpuacct:/docker/1f\n0::/\n",
                 "put memory/memory.limit_in_bytes 4096; put cpu/cpu.cfs_quota_us 200000;"
                 "put cpu/cpu.cfs_period_us 100000; put cpu/other/cpu.cfs_quota_us 1; put "
                 "cpu/other/cpu.cfs_period_us 1",
                 4096, 2);
}

TEST(missing_or_senseless_files_set_no_limit) {
    check_limits("", "put memory.max 1", UNLIMITED, UNLIMITED);
    check_limits("nonsense\n0:\n1:cpu:/\n0::/\n",
                 "put cpu/cpu.cfs_quota_us -1; put cpu.max 5; put memory.max ''", UNLIMITED, UNLIMITED);
}
