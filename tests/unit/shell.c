/* Files and shell commands, for the cases. */
#include "tests/unit/cases.h"

#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 12, SIGNAL_STATUS = 128 };

int shell(const char *script, ...) {
    char *words[MOST_WORDS + 1] = {"sh", "-c", (char *)script, "sh"};
    va_list arguments;
    va_start(arguments, script);
    for (int count = 4; count < MOST_WORDS && (words[count] = va_arg(arguments, char *));) count++;
    va_end(arguments);
    fflush(stdout);
    pid_t process = 0;
    int status = 0;
    if (posix_spawnp(&process, "sh", NULL, NULL, words, environ) != 0) return -1;
    if (waitpid(process, &status, 0) < 0) return -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status);
}

Buffer file_read(Arena *arena, const char *path) {
    Buffer contents = {.arena = arena};
    FILE *file = fopen(path, "rb");
    if (!file) return contents;
    char chunk[BUFSIZ];
    while (!feof(file) && !ferror(file))
        buffer_add_bytes(&contents, chunk, fread(chunk, 1, sizeof chunk, file));
    fclose(file);
    return contents;
}

bool file_write(const char *path, const Buffer *contents) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool is_written = !contents->size || fwrite(contents->bytes, contents->size, 1, file) == 1;
    return fclose(file) == 0 && is_written;
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

bool files_agree(const char *expected, const char *found, bool updates) {
    if (updates) return shell("cmp -s \"$1\" \"$2\" || cp \"$2\" \"$1\"", expected, found, NULL) == 0;
    return shell("diff --text --unified --label \"$1\" --label found \"$1\" \"$2\"", expected, found, NULL) ==
           0;
}
