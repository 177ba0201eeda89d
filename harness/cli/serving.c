/* `assay serve` checks its options here, and then replaces itself with the program assay-serve, passing their
 * values as plain arguments in a fixed order. The server is a program of its own so that no other command has
 * to load a web server or a database. */
#include "harness/cli/cli.h"

#include "harness/judge/grade/process.h"

#include <limits.h>
#include <regex.h>
#include <stdlib.h>
#include <unistd.h>

enum { DEFAULT_PORT = 8080, HIGHEST_PORT = 65535, LEAST_MEMORY = 256, MOST_MEMORY = 1 << 22 };

static const char *option_or(const Options *options, const char *name, const char *otherwise) {
    return own_option(options, name) ? own_option(options, name) : otherwise;
}

/* The address as a browser writes it in `Origin`, or NULL if it is more than an origin. */
static const char *origin_of(Arena *arena, const char *url) {
    regex_t pattern;
    regmatch_t parts[5];
    if (regcomp(&pattern, "^(https?://([[:alnum:].-]+|\\[[[:xdigit:]:]+]))(:[0-9]+)?(/?)$", REG_EXTENDED) !=
        0)
        return NULL;
    bool is_origin = regexec(&pattern, url, COUNT_OF(parts), parts, 0) == 0;
    regfree(&pattern);
    if (!is_origin) return NULL;
    char *origin = arena_copy(arena, url, (size_t)parts[4].rm_so), *port = origin + parts[1].rm_eo;
    if (strcmp(port, url[strlen("http")] == 's' ? ":443" : ":80") == 0) *port = '\0';
    return origin;
}

static int command_serve(const Options *options) {
    Arena *arena = options->arena;
    int port = DEFAULT_PORT, memory = 0;
    const char *url = own_option(options, "url"), *origin = url ? origin_of(arena, url) : "",
               *program = find_program(arena, "assay-serve");
    if (own_number(options, "port", 0, HIGHEST_PORT, &port) ||
        own_number(options, "memory", 1, MOST_MEMORY, &memory))
        return EXIT_WRONG_CALL;
    if (memory && memory < LEAST_MEMORY)
        return complain("--memory is in MB, and takes at least %d", LEAST_MEMORY);
    if (!origin)
        return complain("--url takes an address with no path, such as https://example.org, not `%s`", url);
    char own[PATH_MAX];
    if (!realpath("/proc/self/exe", own)) return complain("assay cannot find its own file: %m");
    const char *arguments[] = {program,
                               option_or(options, "data", "assay-data"),
                               option_or(options, "listen", "127.0.0.1"),
                               origin,
                               arena_format(arena, "%d", port),
                               arena_format(arena, "%d", options->grading.jobs),
                               arena_format(arena, "%d", memory),
                               own_option(options, "force") ? "force" : "",
                               own_option(options, "dry-run") ? "dry-run" : "",
                               own,
                               options->path_count > 0 ? options->paths[0] : NULL,
                               options->path_count > 1 ? options->paths[1] : NULL,
                               NULL};
    execv(program, (char *const *)arguments);
    complain("%s could not be started: %m", program);
    return EXIT_NOT_JUDGED;
}

static const OwnOption own_options[] = {
    {"data", "DIR", "Where the database is (default: assay-data)"},
    {"port", "N", "The port to listen on, or 0 for a free one (default: 8080)"},
    {"listen", "ADDRESS", "The address to listen on (default: 127.0.0.1)"},
    {"url", "URL", "The address that browsers use, behind a proxy"},
    {"memory", "MB",
     "The most that all running code may hold together (default: 512 a job, at least 2048 or all there is)"},
    {"dry-run", "", "With load: say what would change and whose marks would move, and change nothing"},
    {"force", "", "With load: go on though it hides students' work or makes a course public"},
    {0},
};

const Command serve_command = {"serve",
                               "[COMMAND]",
                               "Host puzzles, duels and courses for a browser",
                               "assay serve --port 8000\n\n"
                               "commands: load FOLDER, courses, reset NAME, token NAME, backup FILE,\n"
                               "          allow NAME, disallow NAME, teachers, remove-guests DAYS,\n"
                               "          remove-task ID, remove-course ID, remove-player NAME",
                               "j",
                               0,
                               2,
                               command_serve,
                               own_options};
