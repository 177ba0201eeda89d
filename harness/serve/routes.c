/* One table lists the API's routes, each with its handler, what it needs of the caller, and its rate limit.
 * route_call does all that they share before the handler runs: it checks for forgery, reads the body, starts
 * the transaction and identifies the caller. Whether the caller may see a particular task or course is for
 * sql/views.sql to say. */
#include "harness/serve/marks.h"

#include "harness/serve/teaching/handlers.h"

typedef enum {
    NEEDS_ACCOUNT = 1,
    /* A stranger becomes a guest. */
    NEEDS_PLAYER = 2,
    WRITES = 4,
    /* A teacher of the course that the path names, whom the host has allowed. */
    NEEDS_STAFF = 8,
    /* The body is a form with files. */
    UPLOADS = 16,
    /* The page may be mistaken about who the caller is: this tells or changes that, or keeps nothing. */
    ANY_CALLER = 32
} Need;

typedef struct {
    const char *method, *path;
    Handler *handler;
    unsigned needs;
    /* RATE_CALLS, which every call counts against, means no other. */
    Rate rate;
} Route;

/* clang-format off */
static const Route routes[] = {
    {"GET", "/api/session", show_session, ANY_CALLER, RATE_CALLS},
    {"POST", "/api/accounts", sign_up, ANY_CALLER | WRITES, RATE_ARRIVALS},
    {"POST", "/api/session", sign_in, ANY_CALLER | WRITES, RATE_ARRIVALS},
    {"DELETE", "/api/session", sign_out, ANY_CALLER | WRITES, RATE_CALLS},
    {"PUT", "/api/password", change_password, NEEDS_ACCOUNT | WRITES, RATE_CHANGES},
    {"GET", "/api/tasks", list_tasks, 0, RATE_CALLS},
    {"GET", "/api/exercises", list_exercises, 0, RATE_CALLS},
    {"GET", "/api/tasks/*", show_task, 0, RATE_CALLS},
    {"GET", "/api/tasks/*/provided", show_provided, 0, RATE_CALLS},
    {"POST", "/api/attempts", make_attempt, NEEDS_PLAYER | WRITES, RATE_RUNS},
    {"GET", "/api/attempts", list_attempts, 0, RATE_CALLS},
    {"GET", "/api/attempts/*", show_attempt, 0, RATE_CALLS},
    {"GET", "/api/notices", list_notices, 0, RATE_CALLS},
    {"DELETE", "/api/notices/*", dismiss_notice, WRITES, RATE_CALLS},
    {"POST", "/api/path", draw_path, NEEDS_PLAYER | WRITES, RATE_RUNS},
    {"POST", "/api/complete", complete_code, ANY_CALLER, RATE_EDITING},
    {"POST", "/api/diagnose", diagnose_code, ANY_CALLER, RATE_EDITING},
    {"POST", "/api/links", make_link, NEEDS_PLAYER | WRITES, RATE_CHANGES},
    {"GET", "/api/links/*", show_link, 0, RATE_CALLS},
    {"GET", "/api/drafts", list_drafts, NEEDS_ACCOUNT, RATE_CALLS},
    {"PUT", "/api/drafts/*", hold_draft, NEEDS_ACCOUNT | WRITES, RATE_EDITING},
    {"DELETE", "/api/drafts/*", delete_draft, NEEDS_ACCOUNT | WRITES, RATE_EDITING},
    {"POST", "/api/duels", create_duel, NEEDS_ACCOUNT | WRITES, RATE_RUNS},
    {"PUT", "/api/duels/*", edit_duel, NEEDS_ACCOUNT | WRITES, RATE_RUNS},
    {"DELETE", "/api/duels/*", delete_duel, NEEDS_ACCOUNT | WRITES, RATE_CHANGES},
    {"PUT", "/api/duels/*/rating", rate_duel, NEEDS_ACCOUNT | WRITES, RATE_CHANGES},
    {"GET", "/api/leaderboard", show_leaderboard, 0, RATE_CALLS},
    {"GET", "/api/players/*", show_player, 0, RATE_CALLS},
    {"GET", "/api/feed", show_feed, 0, RATE_CALLS},
    {"GET", "/api/featured", show_featured, WRITES, RATE_CALLS},
    {"GET", "/api/courses", list_courses, 0, RATE_CALLS},
    {"POST", "/api/memberships", join_course, NEEDS_ACCOUNT | WRITES, RATE_CHANGES},
    {"GET", "/api/courses/*", show_course, 0, RATE_CALLS},
    {"GET", "/api/courses/*/pages/*", show_page, 0, RATE_CALLS},
    {"GET", "/api/courses/*/progress", show_progress, NEEDS_ACCOUNT, RATE_CALLS},
    {"GET", "/api/courses/*/progress.csv", export_progress, NEEDS_ACCOUNT, RATE_CALLS},
    {"POST", "/api/grade", grade_submission, NEEDS_ACCOUNT, RATE_GRADINGS},
    {"GET", "/api/teaching", show_teaching, 0, RATE_CALLS},
    {"POST", "/api/courses", create_course, NEEDS_ACCOUNT | WRITES, RATE_CHANGES},
    {"GET", "/api/courses/*/draft", show_draft, NEEDS_STAFF, RATE_CALLS},
    {"DELETE", "/api/courses/*/draft", discard_edits, NEEDS_STAFF | WRITES, RATE_CHANGES},
    {"GET", "/api/courses/*/draft.zip", download_course, NEEDS_STAFF, RATE_CHANGES},
    {"PUT", "/api/courses/*/draft.zip", upload_course, NEEDS_STAFF | UPLOADS | WRITES, RATE_CHANGES},
    {"GET", "/api/courses/*/draft/file", show_file, NEEDS_STAFF, RATE_CALLS},
    {"PUT", "/api/courses/*/draft/file", save_file, NEEDS_STAFF | UPLOADS | WRITES, RATE_EDITING},
    {"DELETE", "/api/courses/*/draft/file", delete_file, NEEDS_STAFF | WRITES, RATE_EDITING},
    {"POST", "/api/courses/*/draft/move", move_file, NEEDS_STAFF | WRITES, RATE_EDITING},
    {"POST", "/api/courses/*/draft/preview", preview_file, NEEDS_STAFF, RATE_EDITING},
    {"POST", "/api/courses/*/draft/check", check_draft, NEEDS_STAFF | WRITES, RATE_RUNS},
    {"POST", "/api/courses/*/draft/weaknesses", find_weaknesses, NEEDS_STAFF, RATE_EDITING},
    {"POST", "/api/courses/*/draft/publish", publish_draft, NEEDS_STAFF | WRITES, RATE_RUNS},
    {"GET", "/api/courses/*/students", list_students, NEEDS_STAFF, RATE_CALLS},
    {"DELETE", "/api/courses/*/students/*", remove_student, NEEDS_STAFF | WRITES, RATE_CHANGES},
    {"PUT", "/api/courses/*/students/*", readmit_student, NEEDS_STAFF | WRITES, RATE_CHANGES},
    {"DELETE", "/api/courses/*/teachers/*", remove_teacher, NEEDS_STAFF | WRITES, RATE_CHANGES},
    {"POST", "/api/courses/*/students/*/password-link", make_password_link, NEEDS_STAFF | WRITES, RATE_CHANGES},
    {"POST", "/api/password-link", use_password_link, WRITES, RATE_ARRIVALS},
    {"PUT", "/api/courses/*/due-dates/*", set_due_date, NEEDS_STAFF | WRITES, RATE_CHANGES},
    {"GET", "/api/attempts/*/review", review_attempt, NEEDS_ACCOUNT, RATE_EDITING},
    {"GET", "/api/courses/*/gradings", list_gradings, NEEDS_STAFF, RATE_CALLS},
    {"POST", "/api/courses/*/gradings", start_grading, NEEDS_STAFF | UPLOADS | WRITES, RATE_CHANGES},
    {"DELETE", "/api/courses/*/gradings/*", delete_grading, NEEDS_STAFF | WRITES, RATE_CHANGES},
    {"GET", "/api/courses/*/gradings/*/*", show_grading_file, NEEDS_STAFF, RATE_CALLS},
};
/* clang-format on */

static bool matches(ApiCall *call, const char *pattern) {
    const char *path = call->path, **operand = call->operands;
    for (; *pattern; pattern++) {
        size_t length = *pattern == '*' ? strcspn(path, "/") : *pattern == *path;
        if (!length) return false;
        if (*pattern == '*') *operand++ = arena_copy(call->arena, path, length);
        path += length;
    }
    return !*path;
}

static const Route *find_route(ApiCall *call) {
    bool has_path = false;
    for (const Route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (!matches(call, route->path)) continue;
        if (strcmp(route->method, call->method) == 0) return route;
        has_path = true;
    }
    if (has_path) refuse(call, MHD_HTTP_METHOD_NOT_ALLOWED, "This route does not take that method.");
    refuse(call, MHD_HTTP_NOT_FOUND, "There is no such route.");
}

/* Strangers behind one address cannot be told apart, so only the address's own rates hold for them. */
static void count_call(ApiCall *call, Rate rate) {
    if (rate == RATE_ARRIVALS)
        rate_take(call, rate, call->address);
    else if (rate != RATE_CALLS && call->player)
        rate_take(call, rate, caller_key(call));
}

static const Route *open_call(ApiCall *call) {
    rate_take(call, RATE_CALLS, call->address);
    const Route *route = find_route(call);
    if (strcmp(route->method, "GET") != 0 && !bearer_token(call)) check_forgery(call);
    return route;
}

static void admit_caller(ApiCall *call, const Route *route) {
    database_begin(call);
    identify(call);
    if (!(route->needs & ANY_CALLER)) check_expected_account(call);
    if (route->needs & (NEEDS_ACCOUNT | NEEDS_STAFF) && !call->has_account)
        refuse(call, MHD_HTTP_UNAUTHORIZED, "Sign in to do this.");
    if (route->needs & NEEDS_STAFF) require_staff(call, call->operands[0]);
}

void route_upload(ApiCall *call) {
    const Route *route = open_call(call);
    if (!(route->needs & UPLOADS)) refuse(call, MHD_HTTP_BAD_REQUEST, "This route takes JSON, not a form.");
    admit_caller(call, route);
    upload_open(call);
}

void route_call(ApiCall *call) {
    const Route *route = open_call(call);
    read_body(call);
    call->writes = route->needs & WRITES;
    admit_caller(call, route);
    if (route->needs & UPLOADS) upload_close(call);
    if (route->needs & NEEDS_PLAYER && !call->player) admit_guest(call);
    count_call(call, route->rate);
    route->handler(call);
}
