/* The build renames libtcc's malloc and its kin to the functions here. That lets its working memory, which
 * holds every program of the unit, stay out of the children and so out of the cost of each fork. */
#include "harness/worker/run/compiler_memory.h"

#include "harness/host/shortage.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Renamed too: a unit loads no library, and the linker warns of `dlopen` in a static program. */
void *compiler_dlopen(const char *path, int flags) {
    (void)path, (void)flags;
    return NULL;
}

/* And this, since Debian's libtcc takes every page to be 4 KB, and on arm64 it may be 16 or 64. */
int compiler_mprotect(char *start, size_t size, int protection) {
    size_t before = (uintptr_t)start % (size_t)getpagesize();
    return mprotect(start - before, before + size, protection);
}

void compiler_memory_start(void) {
    /* From layout.ld, which a sanitized worker is linked without. */
    extern char compiler_variables_start[] __attribute__((weak)),
        compiler_variables_end[] __attribute__((weak));
    keep_from_children(compiler_variables_start,
                       (uintptr_t)compiler_variables_end - (uintptr_t)compiler_variables_start);
}

#ifdef TCC_RELOCATE_AUTO

#ifdef __aarch64__
enum { LARGEST_PAGE = 64 << 10 };
#else
enum { LARGEST_PAGE = 4 << 10 };
#endif

enum { ALIGNMENT = 16, KEPT_ALIGNMENT = 4 << 10, USUAL_CODE_SIZE = 512 << 10, KEPT_CODE_SIZE = 2 << 20 };

static Arena *working_memory;
static bool is_usual_code_taken;

void compiler_memory_use(Arena *arena) { working_memory = arena; }

/* Aligned as malloc's is, with its size just before it. */
void *compiler_malloc(size_t size) {
    char *memory = (char *)arena_allocate(working_memory, ALIGNMENT + size) + sizeof size;
    memory += -(uintptr_t)memory % ALIGNMENT;
    memcpy(memory - sizeof size, &size, sizeof size);
    return memory;
}

void *compiler_calloc(size_t count, size_t size) {
    return memset(compiler_malloc(count * size), 0, count * size);
}

/* libtcc grows some tables by one entry at a time, so growing doubles. */
void *compiler_realloc(void *old, size_t size) {
    size_t old_size = 0;
    if (old) memcpy(&old_size, (char *)old - sizeof size, sizeof old_size);
    if (old && size <= old_size) return old;
    void *memory = compiler_malloc(size < 2 * old_size ? 2 * old_size : size);
    return old ? memcpy(memory, old, old_size) : memory;
}

void compiler_free(void *memory) { (void)memory; }

/* Beside the program's other data, the code needs no page table of its own in each child. */
bool compiler_relocate(TCCState *state, CodeMemory *code) {
    static char usual_code[USUAL_CODE_SIZE] __attribute__((aligned(LARGEST_PAGE)));
    int size = tcc_relocate(state, NULL);
    if (size < 0) return false;
    bool is_usual = size <= USUAL_CODE_SIZE && !is_usual_code_taken;
    void *start = is_usual
                      ? usual_code
                      : mmap(NULL, (size_t)size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) exit_for_lack_of_memory();
    is_usual_code_taken |= is_usual;
    *code = (CodeMemory){start, is_usual ? 0 : (size_t)size};
    return tcc_relocate(state, start) >= 0;
}

void compiler_free_code(CodeMemory code) {
    if (code.mapped_size)
        munmap(code.start, code.mapped_size);
    else if (code.start)
        is_usual_code_taken = false;
}

static char kept_code[KEPT_CODE_SIZE] __attribute__((aligned(LARGEST_PAGE), section(".bss.large")));
static int kept_size;

/* libtcc makes only each unit's text executable. Each such stretch would be a mapping for a fork to copy. */
bool compiler_relocate_to_keep(TCCState *state) {
    int size = tcc_relocate(state, NULL);
    if (size < 0 || size > KEPT_CODE_SIZE - kept_size || tcc_relocate(state, kept_code + kept_size) < 0)
        return false;
    kept_size += (size + KEPT_ALIGNMENT - 1) / KEPT_ALIGNMENT * KEPT_ALIGNMENT;
    mprotect(kept_code, (size_t)kept_size, PROT_READ | PROT_WRITE | PROT_EXEC);
    return true;
}

/* Each state went with the arena that it was made in. */
void compiler_forget_kept(void) {
    memset(kept_code, 0, (size_t)kept_size);
    kept_size = 0;
}

#else

enum { MOST_KEPT = 16 };

static TCCState *kept[MOST_KEPT];
static int kept_count;

bool compiler_relocate_to_keep(TCCState *state) {
    if (kept_count == MOST_KEPT || tcc_relocate(state) < 0) return false;
    kept[kept_count++] = state;
    return true;
}

void compiler_forget_kept(void) {
    while (kept_count) tcc_delete(kept[--kept_count]);
}

/* A newer libtcc puts its code in its working memory, which children must therefore inherit. */
void compiler_memory_use(Arena *arena) { (void)arena; }

static void *checked(void *memory, size_t size) {
    if (size && !memory) exit_for_lack_of_memory();
    return memory;
}

void *compiler_malloc(size_t size) { return checked(malloc(size), size); }
void *compiler_calloc(size_t count, size_t size) { return checked(calloc(count, size), count * size); }
void *compiler_realloc(void *old, size_t size) { return checked(realloc(old, size), size); }
void compiler_free(void *memory) { free(memory); }
void compiler_free_code(CodeMemory code) { (void)code; }

bool compiler_relocate(TCCState *state, CodeMemory *code) {
    (void)code;
    return tcc_relocate(state) >= 0;
}

#endif
