/* Runs the system's C compiler, as a process with limits and none of the host's environment. It reads its
 * source from a file in memory and writes its object code to another, so it leaves nothing behind, however it
 * ends. */
#include "harness/worker/tier/compiler.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sanitizer/asan_interface.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Backstops. The optimiser's own budget keeps the compiler far below them. */
enum { CPU_SECONDS = 15, WALL_SECONDS = 60, LARGEST_OBJECT = 16 << 20 };
#define LARGEST_MEMORY (2L << 30)

enum { OBJECT_FILE = 3, FIRST_SPARE_FILE = 10, START_STACK_SIZE = 64 << 10, MOST_WORDS = 32 };

/* How the code reaches its data. On arm64, libtcc can link only some kinds of reference, so the code is made
 * to load whole addresses, from constants that lie beside it. */
#ifdef __aarch64__
#define ADDRESSING "-fno-pic -mcmodel=large"
#define GCC_ADDRESSING "-mpc-relative-literal-loads"
#else
#define ADDRESSING "-fPIC -fno-plt -fno-semantic-interposition"
#define GCC_ADDRESSING ""
#endif

/* Java's arithmetic wraps and is never fused. A sum that rounds must do so at run time, where that is
 * noticed. */
static const char OPTIONS[] = ADDRESSING
    " -O1 -fsigned-char -fwrapv -fno-strict-aliasing -ffp-contract=off -frounding-math -fno-math-errno "
    "-fno-stack-protector -fno-asynchronous-unwind-tables "
    "-std=gnu11 -nostdinc -w -pipe "
    "-c -o /proc/self/fd/3 -x c -";
/* Every step may call the runtime, though few do. So values should stay in registers across calls, and the
 * passes over loops find nothing to move. Other compilers refuse these options. */
static const char GCC_OPTIONS[] =
    "-fcaller-saves -fira-region=one -fno-tree-loop-optimize -fno-move-loop-invariants " GCC_ADDRESSING;

typedef struct {
    int source, object;
    char *words[MOST_WORDS];
} Compilation;

/* The judge passes this one variable on. Set but empty, it turns the second tier off. */
static const char *compiler_path(void) {
    const char *chosen = getenv("ASSAY_CC");
    return chosen ? chosen : "/usr/bin/cc";
}

bool has_system_compiler(void) {
    static enum { UNKNOWN, PRESENT, ABSENT } state;
    if (state == UNKNOWN) state = access(compiler_path(), X_OK) == 0 ? PRESENT : ABSENT;
    return state == PRESENT;
}

static bool lower_limit(int resource, rlim_t value) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 &&
           (limit.rlim_max < value || setrlimit(resource, &(struct rlimit){value, value}) == 0);
}

static bool take_files(const Compilation *compilation) {
    int nothing = open("/dev/null", O_WRONLY);
    bool are_placed = nothing >= 0 && dup2(nothing, STDOUT_FILENO) >= 0 &&
                      dup2(nothing, STDERR_FILENO) >= 0 && dup2(compilation->source, STDIN_FILENO) >= 0 &&
                      dup2(compilation->object, OBJECT_FILE) >= 0;
    closefrom(OBJECT_FILE + 1);
    return are_placed;
}

/* It shares the worker's memory until the compiler has started, so it only makes system calls. */
static int start_compiler(void *argument) {
    const Compilation *compilation = argument;
    char *environment[] = {"PATH=/usr/bin:/bin", NULL};
    alarm(WALL_SECONDS);
    if (setpgid(0, 0) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && take_files(compilation) &&
        lower_limit(RLIMIT_CPU, CPU_SECONDS) && lower_limit(RLIMIT_AS, LARGEST_MEMORY) &&
        lower_limit(RLIMIT_FSIZE, LARGEST_OBJECT))
        execve(compilation->words[0], compilation->words, environment);
    _exit(EXIT_FAILURE);
}

/* The compiler is several processes. Until the first is reaped, its number still stands for them all. */
static bool run_compiler(Compilation *compilation) {
    char stack[START_STACK_SIZE] __attribute__((aligned(16)));
    pid_t process =
        clone(start_compiler, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, compilation);
    /* The child's frames never returned. */
    ASAN_UNPOISON_MEMORY_REGION(stack, sizeof stack);
    siginfo_t end = {0};
    if (process < 0) return false;
    while (waitid(P_PID, (id_t)process, &end, WEXITED | WNOWAIT) < 0 && errno == EINTR) continue;
    kill(-process, SIGKILL);
    while (waitpid(process, NULL, 0) < 0 && errno == EINTR) continue;
    return end.si_code == CLD_EXITED && end.si_status == 0;
}

/* Its number is clear of those that the compiler is given. */
static int new_file(const char *name) {
    int first = memfd_create(name, MFD_CLOEXEC), file = fcntl(first, F_DUPFD_CLOEXEC, FIRST_SPARE_FILE);
    if (first >= 0) close(first);
    return file;
}

static void choose_words(Compilation *compilation, Arena *arena) {
    char real_path[PATH_MAX], *rest = NULL;
    bool is_gcc = realpath(compiler_path(), real_path) && strstr(strrchr(real_path, '/'), "gcc");
    char *options = arena_format(arena, "%s %s", OPTIONS, is_gcc ? GCC_OPTIONS : ""),
         **word = compilation->words;
    *word++ = arena_text(arena, compiler_path());
    for (*word = strtok_r(options, " ", &rest); *word;) *++word = strtok_r(NULL, " ", &rest);
}

int compile_object(const Buffer *source) {
    Compilation compilation = {.source = new_file("source"), .object = new_file("object")};
    choose_words(&compilation, source->arena);
    bool is_compiled = compilation.source >= 0 && compilation.object >= 0 &&
                       pwrite(compilation.source, source->bytes, source->size, 0) == (ssize_t)source->size &&
                       run_compiler(&compilation);
    if (compilation.source >= 0) close(compilation.source);
    if (compilation.object >= 0 && !is_compiled) close(compilation.object);
    return is_compiled ? compilation.object : -1;
}
