/* The solver: the only program that links Z3.
 *
 * Each search gets a fork of one untouched context, and so does the rest of a search after a query that was
 * given up. So no answer depends on another search, memory is given back whole, and a crash costs only the
 * query that caused it. */
#include "harness/protocol/messages.h"
#include "harness/protocol/query.h"
#include "harness/solver/arithmetic.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* The clock is only a backstop, for a loop in which Z3 does not count. */
enum { MOST_SECONDS = 20, MOST_KEPT_BYTES = 1 << 28 };
#define MOST_MEGABYTES "512"

/* How a fork ends. Any other ending leaves a query unanswered. */
enum { EXIT_JUDGE_GONE = 10, EXIT_SEARCH_OVER };

/* Z3 reports its own limit on memory, which is the same everywhere, just as it does the host's. Only the
 * host's leaves errno set. */
__attribute__((noreturn)) static void give_up(void) {
    exit_for_shortage(errno == ENOMEM ? SHORTAGE_MEMORY : SHORTAGE_NONE);
}

static void give_up_on_error(Z3_context z3, Z3_error_code error) {
    (void)z3, (void)error;
    give_up();
}

/* A short list of tactics is quicker than Z3's own choice. */
static const char *const for_bits[] = {"simplify", "propagate-values", "solve-eqs", "fpa2bv",
                                       "simplify", "bit-blast",        "sat"},
                         *const for_arithmetic[] = {"simplify", "propagate-values", "smt"};

static Solver solver_of(Z3_context z3, const char *const *steps, int count) {
    Z3_tactic all = NULL;
    for (int index = count - 1; index >= 0; index--) {
        Z3_tactic step = Z3_mk_tactic(z3, steps[index]);
        Z3_tactic_inc_ref(z3, step);
        all = all ? Z3_tactic_and_then(z3, step, all) : step;
        Z3_tactic_inc_ref(z3, all);
    }
    Solver solver = {z3, Z3_mk_solver_from_tactic(z3, all)};
    Z3_solver_inc_ref(z3, solver.solver);
    return solver;
}

static Solver start_solver(void) {
    Z3_global_param_set("memory_max_size", MOST_MEGABYTES);
    /* Otherwise a cast that is out of range, whose value is never used, leaves a function that is not bits.
     */
    Z3_global_param_set("rewriter.hi_fp_unspecified", "true");
    Z3_config configuration = Z3_mk_config();
    Z3_context z3 = Z3_mk_context(configuration);
    Z3_del_config(configuration);
    if (!z3) give_up();
    Z3_set_error_handler(z3, give_up_on_error);
    return solver_of(z3, for_bits, COUNT_OF(for_bits));
}

static void set_limit(const Solver *solver, unsigned limit) {
    Z3_params parameters = Z3_mk_params(solver->z3);
    Z3_params_inc_ref(solver->z3, parameters);
    Z3_params_set_uint(solver->z3, parameters, Z3_mk_string_symbol(solver->z3, "rlimit"), limit);
    Z3_solver_set_params(solver->z3, solver->solver, parameters);
    Z3_params_dec_ref(solver->z3, parameters);
}

static unsigned units_spent(const Solver *solver) {
    Z3_stats statistics = Z3_solver_get_statistics(solver->z3, solver->solver);
    Z3_stats_inc_ref(solver->z3, statistics);
    unsigned units = 0;
    for (unsigned index = 0; index < Z3_stats_size(solver->z3, statistics); index++)
        if (strcmp(Z3_stats_get_key(solver->z3, statistics, index), "rlimit count") == 0)
            units = Z3_stats_is_uint(solver->z3, statistics, index)
                        ? Z3_stats_get_uint_value(solver->z3, statistics, index)
                        : 0;
    Z3_stats_dec_ref(solver->z3, statistics);
    return units;
}

static void read_model(const Solver *solver, const Query *query, const Z3_ast *made, Arena *arena,
                       Solution *solution) {
    Z3_model model = Z3_solver_get_model(solver->z3, solver->solver);
    Z3_model_inc_ref(solver->z3, model);
    for (int index = 0; index < query->terms.count; index++)
        if (query->terms.items[index].operation == TERM_INPUT)
            PUSH(arena, solution->values,
                 (query->is_arithmetic ? arithmetic_value_in : value_in)(solver->z3, model, made[index],
                                                                         query->terms.items[index].kind));
    Z3_model_dec_ref(solver->z3, model);
}

/* Returns false if a term has no formula. */
static bool assert_claims(const Solver *solver, const Query *query, Z3_ast *made) {
    const Term *terms = query->terms.items;
    for (int index = 0; index < query->terms.count; index++)
        if (!(made[index] = query->is_arithmetic ? arithmetic_for(solver, terms, index, made)
                                                 : formula_for(solver->z3, terms, index, made)))
            return false;
    FOR_EACH (claim, query->claims)
        Z3_solver_assert(solver->z3, solver->solver,
                         (query->is_arithmetic ? is_true_integer : is_not_zero)(solver->z3, made[claim]));
    return true;
}

static Solution solve(const Solver *solver, const Query *query, Arena *arena) {
    Z3_ast *made = NEW_ARRAY(arena, Z3_ast, query->terms.count);
    Z3_solver_reset(solver->z3, solver->solver);
    set_limit(solver, query->limit);
    if (!assert_claims(solver, query, made)) return (Solution){0};
    unsigned before = units_spent(solver);
    Z3_lbool truth = Z3_solver_check(solver->z3, solver->solver);
    if (truth == Z3_L_UNDEF) return (Solution){.is_given_up = true};
    Solution solution = {.kind = truth == Z3_L_TRUE ? SOLUTION_FOUND : SOLUTION_IMPOSSIBLE,
                         .spent = units_spent(solver) - before};
    if (truth == Z3_L_TRUE) read_model(solver, query, made, arena, &solution);
    return solution;
}

static bool answer(Arena *arena, Solution solution) {
    Buffer message = {.arena = arena};
    wire_solution(&(Wire){.output = &message}, &solution);
    return wire_send(WORKER_SOCKET, &message);
}

static const char *version_text(Arena *arena) {
    unsigned major = 0, minor = 0, build = 0, revision = 0;
    Z3_get_version(&major, &minor, &build, &revision);
    return arena_format(arena, "Z3 %u.%u.%u", major, minor, build);
}

/* Z3 4.8 divides by zero on some queries that mix integers and reals, and may crash when it gets no memory.
 */
static void give_up_on_signal(int number) {
    (void)number;
    give_up();
}

static int serve_search(const Solver *solver, Arena *arena) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    Solver arithmetic = {0};
    for (Wire wire; wire_receive(WORKER_SOCKET, arena, &wire); arena_reset(arena)) {
        Query query = {0};
        wire_query(&wire, &query);
        if (query.asks_version && answer(arena, (Solution){.version = version_text(arena)})) continue;
        if (!query.claims.count) return EXIT_SEARCH_OVER;
        setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {.tv_sec = MOST_SECONDS}}, NULL);
        if (query.is_arithmetic && !arithmetic.z3)
            arithmetic = solver_of(solver->z3, for_arithmetic, COUNT_OF(for_arithmetic));
        errno = 0;
        Solution solution = solve(query.is_arithmetic ? &arithmetic : solver, &query, arena);
        if (solution.is_given_up) give_up();
        if (!answer(arena, solution)) break;
    }
    return EXIT_JUDGE_GONE;
}

int main(void) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* Handing memory back between queries would cost more than most of them do. */
    mallopt(M_TRIM_THRESHOLD, MOST_KEPT_BYTES);
    mallopt(M_MMAP_THRESHOLD, MOST_KEPT_BYTES / 8);
    const struct sigaction giving_up = {.sa_handler = give_up_on_signal};
    sigaction(SIGFPE, &giving_up, NULL);
    sigaction(SIGABRT, &giving_up, NULL);
    arena_last_resort = exit_for_lack_of_memory;
    Solver solver = start_solver();
    for (Arena arena = {.is_inherited = true};; arena_reset(&arena)) {
        int status = 0;
        pid_t child = fork();
        if (child == 0) _exit(serve_search(&solver, &arena));
        if (child < 0) exit_for_shortage(shortage_of_error(errno));
        while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
        /* To give the query up would be to miss a difference that another host finds. */
        Shortage shortage = shortage_of_status(status);
        if (shortage) exit_for_shortage(shortage);
        int ending = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
        /* Taking the context apart would only cost time. */
        if (ending == EXIT_JUDGE_GONE ||
            (ending != EXIT_SEARCH_OVER && !answer(&arena, (Solution){.is_given_up = true})))
            _exit(EXIT_SUCCESS);
    }
}
