/* This bounds the memory of all jobs together. While any job runs, a thread weighs each of their workers,
 * with the processes that it has started, fifty times a second.
 *
 * The heaviest worker that has something to do always goes on, and may hold five eighths of the bound. The
 * others share the rest: once they hold one eighth the large ones are paused, and once they hold three, all
 * are. The heaviest then ends or lets its memory go, and the next takes its turn.
 *
 * A worker's limits are counted in steps and CPU time, so a pause changes no verdict. A process is killed
 * only if its worker is too heavy by itself, which does not depend on what else is running. */
#include "harness/serve/call.h"

#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MICROSECONDS_BETWEEN_LOOKS = 20000,
    LARGE_WORKER = 24 << 20,
    LONGEST_LISTING = 4096,
    BLOCK_BYTES = 512
};

typedef struct {
    pid_t id;
    long bytes;
    bool is_paused;
} WeighedProcess;

/* A worker, and then the processes that it has started. */
typedef struct {
    MemoryWatch *watch;
    LIST(WeighedProcess) processes;
    long bytes;
    bool is_busy;
} WeighedWorker;

typedef LIST(WeighedWorker) WeighedList;
typedef LIST(pid_t) ProcessIds;

static MemoryWatch *watches;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_watches = PTHREAD_COND_INITIALIZER;
static bool is_stopping;

/* ---- Weighing. A process may end at any moment, and then weighs nothing. */

/* "" if it cannot be read. A file of /proc gives no size, and comes in one read. */
static const char *kernel_file(Arena *arena, const char *path) {
    char *text = arena_allocate(arena, LONGEST_LISTING + 1);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return text;
    bool is_read = read(file, text, LONGEST_LISTING) > 0;
    close(file);
    return is_read ? text : "";
}

static const char *children_path(Arena *arena, pid_t thread) {
    return arena_format(arena, "/proc/%d/task/%d/children", thread, thread);
}

static ProcessIds children_of(Arena *arena, pid_t thread) {
    ProcessIds children = {0};
    char *end = NULL;
    for (const char *at = kernel_file(arena, children_path(arena, thread)); *at; at = end) {
        pid_t child = (pid_t)strtol(at, &end, 10);
        if (child <= 0) break;
        PUSH(arena, children, child);
    }
    return children;
}

static const char *value_in(const char *status, const char *key) {
    const char *line = strstr(status, key);
    return line ? line + strlen(key) : "";
}

static void add_process(Arena *arena, WeighedWorker *worker, pid_t id) {
    const char *status = kernel_file(arena, arena_format(arena, "/proc/%d/status", id));
    char state = *value_in(status, "\nState:\t");
    /* gVisor gives only the total, which has the program's own file too. */
    const char *key = strstr(status, "\nRssAnon:") ? "\nRssAnon:" : "\nVmRSS:";
    WeighedProcess process = {id, number_in(value_in(status, key)) << 10, state == 'T'};
    PUSH(arena, worker->processes, process);
    worker->bytes += process.bytes;
    worker->is_busy |= state == 'R' || state == 'D' || process.is_paused;
}

static void add_family(Arena *arena, WeighedWorker *worker, pid_t id) {
    add_process(arena, worker, id);
    FOR_EACH (child, children_of(arena, id)) add_family(arena, worker, child);
}

/* A child writes its results to a file in memory, which is part of no process. */
static long memory_file_bytes(Arena *arena, pid_t process) {
    DIR *files = opendir(arena_format(arena, "/proc/%d/fd", process));
    if (!files) return 0;
    long bytes = 0;
    struct stat file;
    for (const struct dirent *entry; (entry = readdir(files));)
        if (fstatat(dirfd(files), entry->d_name, &file, 0) == 0 && S_ISREG(file.st_mode) && !file.st_nlink)
            bytes += file.st_blocks * BLOCK_BYTES;
    closedir(files);
    return bytes;
}

static void add_workers_of(Arena *arena, WeighedList *workers, MemoryWatch *watch, pid_t thread) {
    FOR_EACH (id, children_of(arena, thread)) {
        WeighedWorker worker = {watch, .bytes = memory_file_bytes(arena, id)};
        add_family(arena, &worker, id);
        PUSH(arena, *workers, worker);
    }
}

/* A command counts as one worker, and each worker of any of its threads as another. */
static void add_command(Arena *arena, WeighedList *workers, MemoryWatch *watch, pid_t id) {
    WeighedWorker command = {.watch = watch};
    add_process(arena, &command, id);
    PUSH(arena, *workers, command);
    TextList threads = {0};
    list_folder(arena, arena_format(arena, "/proc/%d/task", id), &threads);
    FOR_EACH (thread, threads) add_workers_of(arena, workers, watch, (pid_t)number_in(thread));
}

static WeighedList weigh_workers(Arena *arena) {
    WeighedList workers = {0};
    for (MemoryWatch *watch = watches; watch; watch = watch->next)
        if (watch->runs_commands) {
            FOR_EACH (id, children_of(arena, watch->thread)) add_command(arena, &workers, watch, id);
        } else {
            add_workers_of(arena, &workers, watch, watch->thread);
        }
    return workers;
}

/* ---- Taking turns */

static void set_paused(const WeighedWorker *worker, bool is_paused) {
    FOR_EACH (process, worker->processes)
        if (process.is_paused != is_paused) kill(process.id, is_paused ? SIGSTOP : SIGCONT);
    worker->watch->has_paused |= is_paused;
}

/* That is nearly always the sandbox, whose worker then reports it. */
static void kill_largest(const WeighedWorker *worker) {
    WeighedProcess largest = worker->processes.items[0];
    FOR_EACH (process, worker->processes)
        if (process.bytes > largest.bytes) largest = process;
    kill(largest.id, SIGKILL);
}

/* An idle worker may be waiting for a paused one of its job, so it is never the one that goes on. */
static void share_memory(WeighedList workers, long bound) {
    WeighedWorker heaviest = {0};
    long total = 0;
    FOR_EACH (worker, workers) {
        total += worker.bytes;
        if (worker.is_busy && worker.bytes >= heaviest.bytes) heaviest = worker;
    }
    long others = total - heaviest.bytes, eighth = bound / 8;
    FOR_EACH (worker, workers) {
        if (worker.bytes > 5 * eighth) kill_largest(&worker);
        bool must_wait = others > (worker.bytes > LARGE_WORKER ? eighth : 3 * eighth);
        set_paused(&worker,
                   worker.is_busy && worker.processes.items != heaviest.processes.items && must_wait);
    }
}

typedef struct {
    Arena arena;
    long bound;
} Weighing;

static void look(void *state) {
    Weighing *weighing = state;
    arena_reset(&weighing->arena);
    share_memory(weigh_workers(&weighing->arena), weighing->bound);
}

void *memory_keep_watch(void *settings) {
    Weighing weighing = {.bound = (long)((const Settings *)settings)->memory << 20};
    pthread_mutex_lock(&lock);
    while (!is_stopping) {
        if (!watches) {
            pthread_cond_wait(&has_watches, &lock);
            continue;
        }
        pthread_mutex_unlock(&lock);
        usleep(MICROSECONDS_BETWEEN_LOOKS);
        pthread_mutex_lock(&lock);
        arena_attempt(look, &weighing);
    }
    pthread_mutex_unlock(&lock);
    arena_release(&weighing.arena);
    return NULL;
}

/* Workers and commands are outside the server's process group, so that if it is killed, the kernel wakes
 * those that are paused and hangs up on them. */
void memory_prepare(ApiCall *call) {
    const char *path = children_path(call->arena, gettid());
    if (access(path, R_OK) != 0)
        refuse(call, MHD_HTTP_CONFLICT, "the memory of jobs cannot be bounded without %s: %m", path);
    process_use_groups();
}

void memory_watch(MemoryWatch *watch, bool runs_commands) {
    pthread_mutex_lock(&lock);
    *watch = (MemoryWatch){.next = watches, .thread = gettid(), .runs_commands = runs_commands};
    watches = watch;
    pthread_cond_signal(&has_watches);
    pthread_mutex_unlock(&lock);
}

/* The solver outlasts a job, and may have been paused just as it answered. */
static void resume_workers(void *arena) {
    FOR_EACH (id, children_of(arena, gettid())) kill(-id, SIGCONT);
}

void memory_unwatch(MemoryWatch *watch) {
    pthread_mutex_lock(&lock);
    MemoryWatch **link = &watches;
    while (*link != watch) link = &(*link)->next;
    *link = watch->next;
    pthread_mutex_unlock(&lock);
    Arena scratch = {0};
    if (watch->has_paused) arena_attempt(resume_workers, &scratch);
    arena_release(&scratch);
}

void memory_stop(void) {
    pthread_mutex_lock(&lock);
    is_stopping = true;
    pthread_cond_signal(&has_watches);
    pthread_mutex_unlock(&lock);
}
