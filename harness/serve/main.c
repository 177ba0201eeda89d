/* `assay serve` becomes this program, assay-serve, and passes its options as plain arguments. With no command
 * it runs the web server, and otherwise one of the operator's commands, such as `load` or `backup`. Each runs
 * as an ApiCall, like a request to the API, so it has the same transaction and refuses in the same way. */
#include "harness/serve/loading.h"

#include "harness/api/handles.h"
#include "harness/host/allowance.h"
#include "harness/judge/report/exit_status.h"
#include "harness/serve/teaching/handlers.h"

#include <malloc.h>
#include <signal.h>
#include <sodium.h>

enum { NEW_PASSWORD_LENGTH = 16 };

/* In MB. Of the least, one worker's share is room for the worst hoarder, which stays under 1 GB. */
enum { LEAST_DEFAULT_MEMORY = 2048 };

/* cli/serving.c has read the options, and passes them in this order. */
enum {
    AT_DATA = 1,
    AT_LISTEN,
    AT_URL,
    AT_PORT,
    AT_JOBS,
    AT_MEMORY,
    AT_FORCE,
    AT_DRY_RUN,
    AT_PROGRAM,
    AT_COMMAND
};

static void list_codes(ApiCall *call) {
    Buffer text = {.arena = call->arena};
    FOR_EACH (course, SQL(call, "SELECT id, code, teacher_code, title FROM courses ORDER BY id"))
        buffer_format(&text, "%s\t%s\t%s\t%s\n", course[0], course[1], course[2], course[3]);
    call->answer = buffer_text(&text);
}

static void reset_password(ApiCall *call) {
    act_as_player(call);
    const char *password = random_text(call->arena, NEW_PASSWORD_LENGTH);
    set_password(call, hash_password(call, password));
    call->answer = arena_format(call->arena, "%s\n", password);
}

static void issue_token(ApiCall *call) {
    act_as_player(call);
    SQL(call, "DELETE FROM sessions WHERE player = me() AND expires IS NULL");
    call->answer = arena_format(call->arena, "%s\n", start_session(call, true));
}

static void remove_player(ApiCall *call) {
    act_as_player(call);
    SQL(call, "DELETE FROM players WHERE id = me()");
}

static void remove_task(ApiCall *call) {
    if (!SQL_ROW(call, "DELETE FROM tasks WHERE id = ?1 RETURNING id", TEXT(call->operands[0])))
        refuse(call, MHD_HTTP_NOT_FOUND, "there is no task `%s`", call->operands[0]);
    SQL(call, "INSERT OR IGNORE INTO removals VALUES ('task', ?1)", TEXT(call->operands[0]));
}

static void remove_course(ApiCall *call) {
    if (!SQL_ROW(call, "DELETE FROM courses WHERE id = ?1 RETURNING id", TEXT(call->operands[0])))
        refuse(call, MHD_HTTP_NOT_FOUND, "there is no course `%s`", call->operands[0]);
    SQL(call, "INSERT OR IGNORE INTO removals VALUES ('course', ?1)", TEXT(call->operands[0]));
}

static void back_up(ApiCall *call) {
    database_commit(call);
    database_copy(call, call->operands[0]);
}

static void serve(ApiCall *call) {
    teaching_start(call);
    database_commit(call);
    serve_http(call);
}

typedef struct {
    const char *name, *operand;
    Handler *handler;
    /* Whether it may start a new database. */
    bool creates;
} Operation;

static const Operation operations[] = {
    {"", NULL, serve, true},
    {"load", "FOLDER", load_folder, true},
    {"courses", NULL, list_codes, false},
    {"allow", "NAME", allow_teacher, false},
    {"disallow", "NAME", disallow_teacher, false},
    {"teachers", NULL, list_teachers, false},
    {"reset", "NAME", reset_password, false},
    {"token", "NAME", issue_token, false},
    {"remove-task", "ID", remove_task, false},
    {"remove-course", "ID", remove_course, false},
    {"remove-player", "NAME", remove_player, false},
    {"remove-guests", "DAYS", remove_guests, false},
    {"backup", "FILE", back_up, false},
};

static const Operation *find_operation(ApiCall *call) {
    Buffer usage = {.arena = call->arena};
    for (const Operation *operation = operations; operation < operations + COUNT_OF(operations);
         operation++) {
        if (strcmp(operation->name, call->method) == 0 && !operation->operand == !call->operands[0])
            return operation;
        if (*operation->name) buffer_format(&usage, "\n  %s", operation->name);
        if (operation->operand) buffer_format(&usage, " %s", operation->operand);
    }
    refuse(call, MHD_HTTP_BAD_REQUEST, "`assay serve` takes no command, or one of these:%s",
           buffer_text(&usage));
}

static void operate(ApiCall *call) {
    const Operation *operation = find_operation(call);
    if ((call->settings->is_forced || call->settings->is_dry_run) && operation->handler != load_folder)
        refuse(call, MHD_HTTP_BAD_REQUEST, "--force and --dry-run go only with `load`");
    /* From the wrong working folder, a load would otherwise seem to have reached the running site. */
    if (database_open(call, operation->creates) && operation->handler == load_folder)
        fprintf(
            stderr,
            "assay: made a new database in %s. If the site has one already, name its folder with --data.\n",
            call->settings->data);
    database_begin(call);
    queue_start(call);
    if (operation->creates) {
        load_built_in_content(call);
        catch_up_everywhere(call);
    }
    operation->handler(call);
}

static void print_refusal(ApiCall *call) {
    Page page = {.text = {.arena = call->arena}};
    write_problems(&page, &call->failure);
    fprintf(stderr, "assay: %s\n%s", call->refusal, buffer_text(&page.text));
}

static int default_memory(int jobs) {
    long by_jobs = (long)jobs * MEGABYTES_A_JOB, there = host_memory().bytes >> 20,
         wanted = by_jobs > LEAST_DEFAULT_MEMORY ? by_jobs : LEAST_DEFAULT_MEMORY;
    return (int)(wanted < there ? wanted : there);
}

static Settings read_settings(char **arguments) {
    Settings settings = {.data = arguments[AT_DATA],
                         .listen = arguments[AT_LISTEN],
                         .url = *arguments[AT_URL] ? arguments[AT_URL] : NULL,
                         .port = (int)number_in(arguments[AT_PORT]),
                         .jobs = (int)number_in(arguments[AT_JOBS]),
                         .memory = (int)number_in(arguments[AT_MEMORY]),
                         .is_forced = *arguments[AT_FORCE] != 0,
                         .is_dry_run = *arguments[AT_DRY_RUN] != 0,
                         .program = arguments[AT_PROGRAM]};
    if (!settings.jobs) settings.jobs = default_jobs();
    if (!settings.memory) settings.memory = default_memory(settings.jobs);
    return settings;
}

int main(int count, char **arguments) {
    static Arena arena;
    if (count < AT_COMMAND || sodium_init() < 0) {
        fputs("assay-serve: this program is started by `assay serve`\n", stderr);
        return EXIT_WRONG_CALL;
    }
    Settings settings = read_settings(arguments);
    ApiCall call = {.arena = &arena,
                    .settings = &settings,
                    .method = count > AT_COMMAND ? arguments[AT_COMMAND] : "",
                    .operands = {count > AT_COMMAND ? arguments[AT_COMMAND + 1] : NULL},
                    .address = "the operator",
                    .writes = true};
    signal(SIGPIPE, SIG_IGN);
    /* Otherwise malloc reserves 64 MB for each thread. */
    if (host_address_space().bytes != UNLIMITED) mallopt(M_ARENA_MAX, 1);
    bool is_done = call_run(&call, operate);
    if (!is_done) print_refusal(&call);
    queue_stop();
    forget_suites();
    database_close();
    if (!is_done) return EXIT_WRONG_CALL;
    return call.answer && (fputs(call.answer, stdout) < 0 || fflush(stdout) != 0) ? EXIT_NOT_JUDGED
                                                                                  : EXIT_ALL_PASSED;
}
