/* The order in which a call's inference is finished (JLS 18.5.2.2).
 *
 * A lambda with unwritten parameter types, or an overloaded method reference, cannot be checked until those
 * types are known, and what it returns may tell more about other unknowns. So it waits as a task. Solving
 * takes the tasks in the order of their dependencies, each of which is checked exactly once, then resolves
 * what is left. Nested calls share one stack, and solving takes all that lies above a mark. */
#include "translate/check/inference.h"

Type *postpone(Checker *checker, Type shown) {
    inference_of(checker);
    Postponed *postponed = NEW(checker->arena, Postponed);
    postponed->type = shown;
    postponed->checker = *checker;
    postponed->checker.is_in_argument = false;
    return &postponed->type;
}

void add_task(Checker *checker, TaskKind kind, Expression *expression, Type *target) {
    PUSH(checker->arena, inference_of(checker)->tasks, ((Task){kind, expression, target}));
}

void inference_defer(Checker *checker, Expression *lambda, Type *target) {
    if (is_explicit_lambda(lambda) && type_pruned(target)->kind != TYPE_UNKNOWN)
        check_lambda(checker, lambda, target);
    else
        add_task(checker, accept_exact_reference(checker, lambda, target) ? TASK_COMPLETION : TASK_FUNCTION,
                 lambda, target);
}

static Task take_task(Inference *inference, int index) {
    Task task = inference->tasks.items[index];
    for (inference->tasks.count--; index < inference->tasks.count; index++)
        inference->tasks.items[index] = inference->tasks.items[index + 1];
    return task;
}

static TypeList input_unknowns(Checker *checker, const Task *task) {
    TypeList found = {0};
    if (type_has_unknowns(task->target))
        FOR_EACH (input, lambda_inputs(checker, task->expression, task->target))
            collect_unknowns(checker, input, &found);
    return found;
}

/* Whether the task may add bounds to an unknown that the search has marked. */
static bool has_output_in(Checker *checker, const Task *task, int search) {
    TypeList outputs = {0}, inputs = input_unknowns(checker, task);
    collect_unknowns(checker, task->target, &outputs);
    FOR_EACH (output, outputs) {
        bool is_output = output->unknown->search == search;
        FOR_EACH (input, inputs) is_output = is_output && input != output;
        if (is_output) return true;
    }
    return false;
}

/* A task that should go before the one at `index`, or -1. */
static int first_dependency(Checker *checker, int first, int index) {
    const Inference *inference = checker->inference;
    TypeList inputs = input_unknowns(checker, &inference->tasks.items[index]);
    if (!inputs.count) return -1;
    int search = mark_dependencies(checker, inputs);
    for (int other = first; other < inference->tasks.count; other++) {
        const Task *task = &inference->tasks.items[other];
        if (other != index && task->kind == TASK_FUNCTION && has_output_in(checker, task, search))
            return other;
    }
    return -1;
}

static bool stands_before(const Inference *inference, int index, int other) {
    return inference->tasks.items[index].expression->span.start <
           inference->tasks.items[other].expression->span.start;
}

/* Every task waits for another, so following those that it waits for leads into a cycle. */
static int leftmost_in_cycle(Checker *checker, int first, int index) {
    for (int step = first; step < checker->inference->tasks.count; step++)
        index = first_dependency(checker, first, index);
    int leftmost = index;
    for (int other = first_dependency(checker, first, index); other != index;
         other = first_dependency(checker, first, other))
        if (stands_before(checker->inference, other, leftmost)) leftmost = other;
    return leftmost;
}

/* The index of the function to check next, or -1 if none is left. */
static int next_function(Checker *checker, int first) {
    const Inference *inference = checker->inference;
    int waiting = -1;
    for (int index = first; index < inference->tasks.count; index++) {
        effort_spend(checker, 1);
        if (inference->tasks.items[index].kind != TASK_FUNCTION) continue;
        if (inference->tasks.count == first + 1 || first_dependency(checker, first, index) < 0) return index;
        if (waiting < 0) waiting = index;
    }
    return waiting < 0 ? -1 : leftmost_in_cycle(checker, first, waiting);
}

static void run_task(Checker *checker, Task task) {
    if (task.kind == TASK_THROWS)
        constrain_lambda_thrown(checker, task.expression->lambda);
    else if (task.expression->kind == EXPRESSION_NEW)
        check_anonymous_body(&((Postponed *)task.target)->checker, task.expression,
                             inference_force(checker, task.target));
    else
        check_lambda(checker, task.expression, task.target);
}

void check_ready_functions(Checker *checker, const Expression *expression) {
    Inference *inference = checker->inference;
    for (int index = 0; index < inference->tasks.count; index++) {
        const Task *task = &inference->tasks.items[index];
        Span span = task->expression->span;
        effort_spend(checker, 1);
        if (task->kind == TASK_FUNCTION && span.start > expression->span.start &&
            span.end <= expression->span.end && !input_unknowns(checker, task).count)
            run_task(checker, take_task(inference, index--));
    }
}

/* A lambda's task follows those of the lambdas in its statements, whose exceptions it may pass on. */
static void add_bounds(Checker *checker, int first) {
    Inference *inference = checker->inference;
    for (int index = next_function(checker, first); index >= 0; index = next_function(checker, first))
        run_task(checker, take_task(inference, index));
    for (int index = first; index < inference->tasks.count; index++)
        if (inference->tasks.items[index].kind == TASK_THROWS)
            run_task(checker, take_task(inference, index--));
}

void inference_solve(Checker *checker, InferenceMark mark, Span span) {
    Inference *inference = checker->inference;
    int failures = inference->failures;
    while (inference->tasks.count > mark.tasks || inference->unknowns.count > mark.unknowns) {
        add_bounds(checker, mark.tasks);
        for (int index = mark.unknowns; index < inference->unknowns.count; index++)
            inference->failures += !resolve_unknowns(checker, inference->unknowns.items[index]);
        inference->unknowns.count = mark.unknowns;
        for (int count = inference->tasks.count - mark.tasks; count > 0; count--)
            run_task(checker, take_task(inference, mark.tasks));
    }
    for (int index = mark.slots; index < inference->slots.count; index++)
        *inference->slots.items[index] = inference_force(checker, *inference->slots.items[index]);
    inference->slots.count = mark.slots;
    if (inference->failures != failures)
        error_at(checker, span, "no choice of type arguments makes these types fit together");
    inference->failures = failures;
}
