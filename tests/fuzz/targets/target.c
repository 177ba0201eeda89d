#include "tests/fuzz/targets/target.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

/* Room for the checker to reach its limit on effort, instrumented as it is. */
enum { SECONDS_AN_INPUT = 30 };

void require(bool holds, const char *promise) {
    if (holds) return;
    fprintf(stderr, "broken promise: %s\n", promise);
    abort();
}

static void report_hang(int signal) {
    (void)signal;
    abort();
}

void limit_cpu_time(void) {
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = report_hang}, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {.tv_sec = SECONDS_AN_INPUT}}, NULL);
}

const char *file_holding(Bytes bytes) {
    static char path[sizeof "/proc/self/fd/2147483647"];
    static int file = -1;
    if (file < 0) file = memfd_create("input", MFD_CLOEXEC);
    require(ftruncate(file, 0) == 0 && pwrite(file, bytes.bytes, bytes.size, 0) == (ssize_t)bytes.size,
            "the input can be written to a file");
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    return path;
}

size_t replace_span(char *input, size_t size, size_t room, Span span, Bytes piece) {
    size_t after = size - (size_t)span.end, result = (size_t)span.start + piece.size + after;
    char *copy = result <= room ? malloc(piece.size + 1) : NULL;
    if (!copy) return size;
    memcpy(copy, piece.bytes, piece.size);
    memmove(input + span.start + piece.size, input + span.end, after);
    memcpy(input + span.start, copy, piece.size);
    free(copy);
    return result;
}
