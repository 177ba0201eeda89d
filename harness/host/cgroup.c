/* Reads the limits of this process's control group, in either version of the kernel's interface. A group is
 * bound by all those above it, so the lowest limit on the way up counts. Going up also finds the limit in a
 * container that is told its group's full path but has only that group mounted. */
#include "harness/host/allowance.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_VALUE = 64, LONGEST_MEMBERSHIP = 4096 };

/* Leaves "" if the file cannot be read. */
static void read_text(const char *folder, const char *name, char *text, size_t size) {
    char path[PATH_MAX];
    bool fits = snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path;
    int file = fits ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    ssize_t length = file < 0 ? 0 : read(file, text, size - 1);
    text[length > 0 ? length : 0] = '\0';
    if (file >= 0) close(file);
}

/* The number at this place in the file. No limit is written as `max` or -1, and comes back as 0. */
static long read_number(const char *folder, const char *name, int place) {
    char text[LONGEST_VALUE], *rest = text;
    long number = 0;
    read_text(folder, name, text, sizeof text);
    for (int index = 0; index <= place; index++) number = strtol(rest, &rest, 10);
    return number > 0 ? number : 0;
}

static long memory_in(const char *folder, bool is_version_2) {
    return read_number(folder, is_version_2 ? "memory.max" : "memory.limit_in_bytes", 0);
}

static long cores_in(const char *folder, bool is_version_2) {
    long quota = read_number(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (!quota) return 0;
    long period =
        is_version_2 ? read_number(folder, "cpu.max", 1) : read_number(folder, "cpu.cfs_period_us", 0);
    return period ? (quota - 1) / period + 1 : 0;
}

static bool lists(char *controllers, const char *wanted) {
    for (const char *name; (name = strsep(&controllers, ","));)
        if (strcmp(name, wanted) == 0) return true;
    return false;
}

/* Each line of the membership is `NUMBER:CONTROLLERS:PATH`. Version 2 has one line, with no controllers. */
static long lowest_limit(const char *root, const char *controller, long (*limit_in)(const char *, bool)) {
    char membership[LONGEST_MEMBERSHIP], folder[PATH_MAX];
    long lowest = UNLIMITED;
    read_text(root, "proc/self/cgroup", membership, sizeof membership);
    for (char *rest = membership, *path; (path = strsep(&rest, "\n"));) {
        strsep(&path, ":");
        char *controllers = strsep(&path, ":");
        bool is_version_2 = path && !*controllers;
        if (!path || !(is_version_2 || lists(controllers, controller))) continue;
        for (char *end = path + (strcmp(path, "/") == 0 ? 0 : strlen(path)); end; end = strrchr(path, '/')) {
            *end = '\0';
            snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, is_version_2 ? "" : controller,
                     path);
            long limit = limit_in(folder, is_version_2);
            if (limit && limit < lowest) lowest = limit;
        }
    }
    return lowest;
}

long cgroup_memory(const char *root) { return lowest_limit(root, "memory", memory_in); }

long cgroup_cores(const char *root) { return lowest_limit(root, "cpu", cores_in); }
