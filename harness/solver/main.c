/* The solver: the only program that links Z3.
 *
 * Each query is solved in a fork of one untouched context. So its answer does not depend on the queries
 * before it, its memory is given back whole, and a crash costs only that query. */
#include "harness/protocol/messages.h"
#include "harness/protocol/query.h"
#include "harness/solver/formulas.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The clock is only a backstop, for a loop in which Z3 does not count. */
enum { MOST_SECONDS = 20, MOST_INPUTS = 1 << 14 };
#define MOST_MEGABYTES "512"

/* Where a child leaves its answer. `kind` is written last. */
typedef struct {
    SolutionKind kind;
    unsigned spent;
    int count;
    int64_t values[MOST_INPUTS];
} Board;

typedef struct {
    Z3_context z3;
    Z3_solver solver;
    Board *board;
} Solver;

static void give_up(Z3_context z3, Z3_error_code error) {
    (void)z3, (void)error;
    _exit(EXIT_FAILURE);
}

/* Everything comes down to bits in the end, and a short way there is quicker than Z3's own choice. */
static Z3_tactic tactic_for_bits(Z3_context z3) {
    static const char *const steps[] = {"simplify", "propagate-values", "solve-eqs", "fpa2bv",
                                        "simplify", "bit-blast",        "sat"};
    Z3_tactic all = NULL;
    for (int index = COUNT_OF(steps) - 1; index >= 0; index--) {
        Z3_tactic step = Z3_mk_tactic(z3, steps[index]);
        Z3_tactic_inc_ref(z3, step);
        all = all ? Z3_tactic_and_then(z3, step, all) : step;
        Z3_tactic_inc_ref(z3, all);
    }
    return all;
}

static Solver start_solver(void) {
    Z3_global_param_set("memory_max_size", MOST_MEGABYTES);
    /* Otherwise a cast that is out of range, whose value is never used, leaves a function that is not bits.
     */
    Z3_global_param_set("rewriter.hi_fp_unspecified", "true");
    Z3_config configuration = Z3_mk_config();
    Solver solver = {
        .z3 = Z3_mk_context(configuration),
        .board = mmap(NULL, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    Z3_del_config(configuration);
    if (!solver.z3 || solver.board == MAP_FAILED) _exit(EXIT_FAILURE);
    Z3_set_error_handler(solver.z3, give_up);
    solver.solver = Z3_mk_solver_from_tactic(solver.z3, tactic_for_bits(solver.z3));
    Z3_solver_inc_ref(solver.z3, solver.solver);
    return solver;
}

static void set_limit(const Solver *solver, unsigned limit) {
    Z3_params parameters = Z3_mk_params(solver->z3);
    Z3_params_inc_ref(solver->z3, parameters);
    Z3_params_set_uint(solver->z3, parameters, Z3_mk_string_symbol(solver->z3, "rlimit"), limit);
    Z3_solver_set_params(solver->z3, solver->solver, parameters);
}

static unsigned units_spent(const Solver *solver) {
    Z3_stats statistics = Z3_solver_get_statistics(solver->z3, solver->solver);
    Z3_stats_inc_ref(solver->z3, statistics);
    for (unsigned index = 0; index < Z3_stats_size(solver->z3, statistics); index++)
        if (strcmp(Z3_stats_get_key(solver->z3, statistics, index), "rlimit count") == 0)
            return Z3_stats_get_uint_value(solver->z3, statistics, index);
    return 0;
}

static void read_model(const Solver *solver, const Query *query, const Z3_ast *made) {
    Z3_model model = Z3_solver_get_model(solver->z3, solver->solver);
    Z3_model_inc_ref(solver->z3, model);
    for (int index = 0; index < query->terms.count && solver->board->count < MOST_INPUTS; index++)
        if (query->terms.items[index].operation == TERM_INPUT)
            solver->board->values[solver->board->count++] =
                value_in(solver->z3, model, made[index], query->terms.items[index].kind);
}

static void solve(const Solver *solver, const Query *query, Arena *arena) {
    Z3_ast *made = NEW_ARRAY(arena, Z3_ast, query->terms.count);
    for (int index = 0; index < query->terms.count; index++)
        if (!(made[index] = formula_for(solver->z3, query->terms.items, index, made))) return;
    set_limit(solver, query->limit);
    FOR_EACH (claim, query->claims)
        Z3_solver_assert(solver->z3, solver->solver, is_not_zero(solver->z3, made[claim]));
    Z3_lbool truth = Z3_solver_check(solver->z3, solver->solver);
    solver->board->spent = units_spent(solver);
    if (truth == Z3_L_TRUE) read_model(solver, query, made);
    solver->board->kind = truth == Z3_L_TRUE    ? SOLUTION_FOUND
                          : truth == Z3_L_FALSE ? SOLUTION_IMPOSSIBLE
                                                : SOLUTION_UNKNOWN;
}

static Solution solve_apart(const Solver *solver, const Query *query, Arena *arena) {
    Board *board = solver->board;
    board->kind = SOLUTION_UNKNOWN;
    board->spent = query->limit;
    board->count = 0;
    pid_t child = fork();
    if (child == 0) {
        close(WORKER_SOCKET);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS});
        solve(solver, query, arena);
        _exit(EXIT_SUCCESS);
    }
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
    return (Solution){board->kind, board->spent, {board->values, board->count, board->count}};
}

int main(void) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    Solver solver = start_solver();
    Arena arena = {.is_inherited = true};
    for (Wire wire; wire_receive(WORKER_SOCKET, &arena, &wire); arena_reset(&arena)) {
        Query query = {0};
        wire_query(&wire, &query);
        if (wire.has_failed) break;
        Solution solution = solve_apart(&solver, &query, &arena);
        Buffer answer = {.arena = &arena};
        wire_solution(&(Wire){.output = &answer}, &solution);
        if (!wire_send(WORKER_SOCKET, &answer)) break;
    }
    /* Taking the context apart would only cost time. */
    _exit(EXIT_SUCCESS);
}
