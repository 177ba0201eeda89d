/* The judge does no compiling or running of its own, and this starts and stops the programs that do. Each is
 * found beside assay itself, and gets one socket and nothing of the host's environment. Requests and outcomes
 * go over that socket, and a worker that dies or sends nonsense gives an outcome with an error, never a
 * grade. */
#include "harness/judge/grade/process.h"

#include "grammar/support/text.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

const char WORKER_CRASHED[] = "assay's compiler crashed on this code, which is a fault of assay's own";

static bool uses_groups;

void process_use_groups(void) { uses_groups = true; }

/* The loader names a shared library by its path, but the main program by nothing. */
const char *find_program(Arena *arena, const char *name) {
    Dl_info symbol;
    struct link_map *file = NULL;
    char own[PATH_MAX] = "";
    bool is_in_library = dladdr1(WORKER_CRASHED, &symbol, (void **)&file, RTLD_DL_LINKMAP) && file->l_name[0];
    const char *slash =
        realpath(is_in_library ? file->l_name : "/proc/self/exe", own) ? strrchr(own, '/') : NULL;
    int length = slash ? (int)(slash - own) : 0;
    const char *beside = arena_format(arena, "%.*s/%s", length, own, name);
    return access(beside, X_OK) == 0 ? beside
                                     : arena_format(arena, "%.*s/../libexec/assay/%s", length, own, name);
}

/* The entry of the host's environment that starts like this, or else a harmless one. */
static char *setting(const char *start) {
    for (char **entry = environ; entry && *entry; entry++)
        if (starts_with(*entry, start)) return *entry;
    return "ASSAY=";
}

/* The worker gets none of its host's open files or signal settings, and of its environment only what chooses
 * a tier. */
static int spawn(pid_t *id, const char *path, int socket, bool has_streams) {
    /* With restartable sequences on, the kernel writes to a page of both processes at each fork, and so
     * copies it. */
    char *environment[] = {"GLIBC_TUNABLES=glibc.pthread.rseq=0", setting("ASSAY_CC="),
                           setting("ASSAY_TIER="), NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK |
                                              (uses_groups ? POSIX_SPAWN_SETPGROUP : 0));
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, WORKER_SOCKET);
    if (!has_streams) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDWR, 0);
        posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDOUT_FILENO);
        /* A sanitizer's report must not be lost. */
#ifndef __SANITIZE_ADDRESS__
        posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDERR_FILENO);
#endif
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, WORKER_SOCKET + 1);
    int failure = posix_spawn(id, path, &actions, &attributes, (char *[]){(char *)path, NULL}, environment);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static const char *refuse_start(Process *process, Arena *arena, const char *path, int error) {
    *process = (Process){.shortage = shortage_of_error(error)};
    errno = error;
    return process->shortage ? describe_shortage(arena, process->shortage)
                             : arena_format(arena, "%s could not be started: %m", path);
}

const char *process_start_program(Process *process, Arena *arena, const char *name, bool has_streams) {
    const char *path = find_program(arena, name);
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return refuse_start(process, arena, path, errno);
    int failure = spawn(&process->id, path, sockets[1], has_streams);
    close(sockets[1]);
    process->socket = sockets[0];
    process->shortage = SHORTAGE_NONE;
    if (!failure) return NULL;
    close(sockets[0]);
    return refuse_start(process, arena, path, failure);
}

const char *process_start(Process *process, Arena *arena, bool has_streams) {
    return process_start_program(process, arena, "assay-worker", has_streams);
}

void process_tell(Process *process, Arena *arena, const Buffer *message) {
    if (process->id || !process_start(process, arena, false)) wire_send(process->socket, message);
}

static bool send_request(const Process *process, Arena *arena, Request *request) {
    Buffer message = {.arena = arena};
    wire_request(&(Wire){.output = &message}, request);
    return wire_send(process->socket, &message);
}

/* They go together, since the worker is woken for each call. */
static bool send_contents(const Process *process, Arena *arena, SourceFileList files) {
    LIST(struct iovec) parts = {0};
    FOR_EACH (file, files) PUSH(arena, parts, ((struct iovec){(void *)file.text.bytes, file.text.size + 1}));
    return wire_send_bare(process->socket, parts.items, (size_t)parts.count);
}

static bool send_provided(Process *process, Arena *arena, ProvidedFiles *files) {
    process->provided = files->identity;
    return send_request(process, arena, &(Request){.kind = REQUEST_PROVIDED, .provided = files}) &&
           send_contents(process, arena, files->sources) && send_contents(process, arena, files->data);
}

bool process_send(Process *process, Arena *arena, Request *request) {
    ProvidedFiles *files = request->provided ? request->provided : &(ProvidedFiles){0};
    return (process->provided == files->identity || send_provided(process, arena, files)) &&
           send_request(process, arena, request);
}

void process_dismiss(const Process *process) {
    if (process->id) shutdown(process->socket, SHUT_WR);
}

/* Returns the status that waitpid gives. */
static int stop(Process *process) {
    int status = 0;
    /* Unlike closing, this reaches the worker even if the host has forked and so has a copy of the socket. */
    shutdown(process->socket, SHUT_RDWR);
    close(process->socket);
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR) continue;
    *process = (Process){0};
    return status;
}

void process_stop(Process *process) {
    if (process->id) stop(process);
}

Outcome process_failure(Process *process, Arena *arena, const char *crash) {
    if (process->id) process->shortage = shortage_of_status(stop(process));
    return process->shortage ? outcome_of_shortage(arena, process->shortage)
                             : outcome_of_failure(arena, STATUS_ERROR, crash);
}

Outcome outcome_of_shortage(Arena *arena, Shortage shortage) {
    Outcome outcome = outcome_of_failure(arena, STATUS_ERROR, describe_shortage(arena, shortage));
    outcome.shortage = shortage;
    return outcome;
}

Outcome outcome_of_failure(Arena *arena, Status status, const char *message) {
    Outcome outcome = {.status = status};
    PUSH(arena, outcome.findings, ((Finding){.origin = {.file = -1}, .message = message}));
    return outcome;
}

Outcome process_ask(Process *process, Arena *arena, Request *request) {
    const char *problem = process->id ? NULL : process_start(process, arena, request->kind == REQUEST_RUN);
    if (problem) return process_failure(process, arena, problem);
    process_send(process, arena, request);
    return process_receive(process, arena);
}

Outcome process_receive(Process *process, Arena *arena) {
    Wire answer = {.has_failed = true};
    Outcome outcome = {0};
    bool is_answered = process->id && wire_receive(process->socket, arena, &answer);
    if (is_answered) wire_outcome(&answer, &outcome);
    return is_answered && !answer.has_failed ? outcome : process_failure(process, arena, WORKER_CRASHED);
}
