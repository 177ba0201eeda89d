/* A child does not inherit the mappings of the worker's code and constants, but faults them in anew from the
 * file, which was a tenth of the cost of a JUnit submission. Private memory is inherited, and a huge page of
 * it costs a fork one entry. So a worker that has had many children moves a copy of its code into huge pages,
 * at the same addresses. */
#include "harness/worker/sandbox/sandbox.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* Linux 6.1 has it, and the C library's headers may not. Older kernels refuse it, and the code then stays. */
#ifndef MADV_COLLAPSE
#define MADV_COLLAPSE 25
#endif

/* The copy costs about as much as a quarter of these. */
enum { WORTHWHILE_FAULTS = 8000, HUGE_PAGE_SIZE = 2 << 20, SMALL_PAGE_SIZE = 4 << 10 };

/* From layout.ld, which a sanitized worker is linked without. */
extern char constant_memory_start[] __attribute__((weak)), constant_memory_end[] __attribute__((weak));

static void move_to_huge_pages(char *start, size_t size) {
    char *mapped =
        mmap(NULL, size + HUGE_PAGE_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) return;
    char *copy = mapped + -(uintptr_t)mapped % HUGE_PAGE_SIZE;
    madvise(copy, size, MADV_HUGEPAGE);
    memcpy(copy, start, size);
    /* In ordinary pages, the copy would make each fork far dearer. */
    if (madvise(copy, size, MADV_COLLAPSE) == 0 && mprotect(copy, size, PROT_READ | PROT_EXEC) == 0)
        mremap(copy, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, start);
    munmap(mapped, size + HUGE_PAGE_SIZE);
}

void sandbox_tune(Sandbox *sandbox) {
    struct rusage children;
    if (sandbox->is_tuned || getrusage(RUSAGE_CHILDREN, &children) != 0 ||
        children.ru_minflt < WORTHWHILE_FAULTS)
        return;
    sandbox->is_tuned = true;
    size_t size =
        ((uintptr_t)constant_memory_end - (uintptr_t)constant_memory_start) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE;
    /* Where pages are larger, a huge one is at least 32 MB. */
    if (size && getpagesize() == SMALL_PAGE_SIZE && (uintptr_t)constant_memory_start % HUGE_PAGE_SIZE == 0)
        move_to_huge_pages(constant_memory_start, size);
}
