/* This answers REQUEST_GRAPH with the control flow of one method. The method is lowered just as it is when
 * its path is recorded, so the sites here are the ones that a run will report. From each site the IR is
 * followed to the next ones, in the normal course and through the handlers that could catch an exception. */
#include "harness/worker/graph/written_tests.h"

typedef struct {
    Arena *arena;
    Universe *universe;
    Flow *flow;
    /* For each block, the latest search that has been there. */
    int *visits, search;
    BlockList pending;
} FlowReading;

static bool is_choice(MarkKind kind) { return kind == MARK_CONDITION || kind == MARK_EACH; }

/* A condition's two branches come straight after it. Any others are a switch's, whose cases have marks. */
static void describe_marks(Arena *arena, const Translation *translation, Flow *flow) {
    int open_ways = 0;
    PUSH(arena, flow->marks, (FlowMark){0});
    for (int index = 1; index < translation->sites.count; index++) {
        const Site *site = &translation->sites.items[index];
        if (index > 1 && !is_on_paths(site->kind)) continue;
        MarkKind kind = index == 1                    ? MARK_ENTRY
                        : site->kind == SITE_MARK     ? (MarkKind)site->outcome
                        : site->kind == SITE_DECISION ? MARK_OUTCOME
                                                      : MARK_NONE;
        if (is_choice(kind)) open_ways = 2;
        if (site->kind == SITE_BRANCH && open_ways-- > 0) kind = MARK_WAY;
        PUSH(arena, flow->marks, ((FlowMark){.kind = kind, .span = site->span, .outcome = site->outcome}));
    }
}

static int mark_at(const FlowReading *reading, const Instruction *instruction) {
    int site =
        instruction->opcode == IR_NOTE_PATH ? (int)instruction->operands.items[0].constant->integer : 0;
    return reading->flow->marks.items[site].kind ? site : 0;
}

static void add_once(Arena *arena, NumberList *numbers, int number) {
    FOR_EACH (known, *numbers)
        if (known == number) return;
    PUSH(arena, *numbers, number);
}

/* The class of the exception in `throw new ...`, or else NULL. */
static ClassSymbol *thrown_class(const Block *block) {
    Value thrown = block_end(block)->operands.items[0];
    FOR_EACH (instruction, block->instructions)
        if (instruction->opcode == IR_NEW && thrown.kind == VALUE_REGISTER &&
            instruction->result.index == thrown.index)
            return instruction->type->symbol;
    return NULL;
}

/* Follows an exception through the tests of the `catch` clauses. One that no `throw` asked for is not
 * followed out of the method, since nearly any statement can end it so. */
static void find_catchers(FlowReading *reading, FlowMark *from, const Block *block, ClassSymbol *thrown,
                          bool is_deliberate) {
    while (block) {
        const Instruction *test = NULL;
        FOR_EACH (instruction, block->instructions) {
            int site = mark_at(reading, instruction);
            bool leaves = reading->flow->marks.items[site].kind == MARK_EXIT;
            if (site && (!leaves || is_deliberate))
                add_once(reading->arena, leaves ? &from->next : &from->catchers, site);
            if (site) return;
            if (instruction->opcode == IR_IS_INSTANCE) test = instruction;
        }
        bool is_caught = !test || (thrown && is_subclass(thrown, test->type->symbol));
        if (block_end(block)->opcode == IR_BRANCH && !is_caught && !thrown)
            find_catchers(reading, from, block->successors.items[0], NULL, is_deliberate);
        block = block->successors.count ? block->successors.items[!is_caught] : block->handler;
    }
}

/* A check throws a known class, and a call anything. Making one of the JDK's exceptions does not fail. */
static void find_failures(FlowReading *reading, FlowMark *from, const Instruction *instruction,
                          const Block *handler) {
    static const struct {
        Opcode opcode;
        const char *thrown;
    } failures[] = {{IR_CHECK_NULL, "NullPointerException"},
                    {IR_CHECK_INDEX, "NullPointerException"},
                    {IR_CHECK_INDEX, "ArrayIndexOutOfBoundsException"},
                    {IR_CHECK_BOUNDS, "ArrayIndexOutOfBoundsException"},
                    {IR_CHECK_DIVISOR, "ArithmeticException"},
                    {IR_CHECK_CAST, "ClassCastException"},
                    {IR_CHECK_STORE, "ArrayStoreException"},
                    {IR_NEW_ARRAY, "NegativeArraySizeException"},
                    {IR_NEW_ARRAY, "OutOfMemoryError"},
                    {IR_INITIALIZE, NULL},
                    {IR_CALL, NULL},
                    {IR_DISPATCH, NULL}};
    const Method *called = instruction->opcode == IR_CALL ? instruction->method : NULL;
    if (called && called->kind == METHOD_CONSTRUCTOR && is_jdk(called->owner->file) &&
        is_subclass(called->owner, library_class(reading->universe, "Throwable")))
        return;
    for (int index = 0; index < COUNT_OF(failures); index++) {
        const char *name = failures[index].thrown;
        if (failures[index].opcode == instruction->opcode)
            find_catchers(reading, from, handler, name ? library_class(reading->universe, name) : NULL,
                          false);
    }
}

/* Reads one block from the instruction `first` up to its next mark, or else adds its successors. */
static void read_on(FlowReading *reading, FlowMark *from, const Block *block, int first) {
    for (int index = first; index < block->instructions.count; index++) {
        const Instruction *instruction = block->instructions.items[index];
        int site = mark_at(reading, instruction);
        if (site) {
            add_once(reading->arena, &from->next, site);
            return;
        }
        if (block->handler) find_failures(reading, from, instruction, block->handler);
    }
    if (block_end(block)->opcode == IR_THROW)
        find_catchers(reading, from, block->handler, thrown_class(block), true);
    FOR_EACH (successor, block->successors) {
        if (reading->visits[successor->number] != reading->search)
            PUSH(reading->arena, reading->pending, successor);
        reading->visits[successor->number] = reading->search;
    }
}

static void link_marks(Subject *subject, const Function *function, Flow *flow) {
    FlowReading reading = {.arena = subject->arena,
                           .universe = &subject->worker->universe,
                           .flow = flow,
                           .visits = NEW_ARRAY(subject->arena, int, function->blocks.count)};
    FOR_EACH (block, function->blocks)
        for (int index = 0; index < block->instructions.count && block->is_reachable; index++) {
            FlowMark *from = &flow->marks.items[mark_at(&reading, block->instructions.items[index])];
            if (!from->kind) continue;
            from->handler = block->handler ? block->handler->number : 0;
            reading.search++;
            reading.pending.count = 0;
            read_on(&reading, from, block, index + 1);
            for (int next = 0; next < reading.pending.count; next++)
                read_on(&reading, from, reading.pending.items[next], 0);
        }
}

static bool is_plain_value(Type *type) {
    return type_unboxed(type) != PRIMITIVE_NONE || type_is_known(type, KNOWN_STRING) ||
           (type->kind == TYPE_CLASS && type->symbol->kind == CLASS_KIND_ENUM);
}

/* A search starts from a fresh program and a fresh object, so it says nothing of their later states. */
static bool has_state(const Program *program, const Method *method) {
    FOR_EACH (symbol, program->classes) {
        bool is_reached = symbol->kind == CLASS_KIND_ENUM ||
                          (!is_static(method->modifiers) && is_subclass(method->owner, symbol));
        FOR_EACH (field, symbol->fields) {
            bool is_fixed = field->modifiers & MODIFIER_FINAL && is_plain_value(field_type(field));
            if (is_static(field->modifiers) ? !is_fixed : is_reached) return true;
        }
    }
    return false;
}

/* The object could be one of a subclass, or have the state of a class of the JDK. */
static bool has_other_receivers(const Program *program, const Method *method) {
    const ClassSymbol *base = method->owner;
    if (is_static(method->modifiers)) return false;
    FOR_EACH (symbol, program->classes)
        if (symbol != base && is_subclass(symbol, method->owner)) return true;
    while (!is_jdk(base->file) && base->superclass) base = base->superclass->symbol;
    return base->superclass != NULL;
}

/* Nor does it try every class that an object could have, or arrays that are one and the same. */
static bool takes_more_than_values(const Method *method) {
    int arrays = 0;
    FOR_EACH (type, method->parameters) {
        arrays += type->kind == TYPE_ARRAY;
        if (!is_plain_value(type->kind == TYPE_ARRAY ? type->element : type)) return true;
    }
    return arrays > 1;
}

static Flow read_flow(Subject *subject, Method *method) {
    Checker checker = checker_for_class(method->owner);
    const File *file = method->owner->file;
    Flow flow = {.name = method->name->text,
                 .signature = describe_method(&checker, method),
                 .origin = subject_origin(subject, file->source, method->member->span),
                 .comments = file->node->comments,
                 .is_open_ended = has_state(subject->program, method) ||
                                  has_other_receivers(subject->program, method) ||
                                  takes_more_than_values(method)};
    flow.filter = arena_format(subject->arena, "%s.%s", describe_class(method->owner), flow.signature);
    FOR_EACH (parameter, method->parameters) flow.takes_objects |= !is_primitive(parameter);
    subject->translation.hooks = SITES(STATEMENT) | SITES(BRANCH) | SITES(DECISION);
    subject->translation.followed = method;
    const Function *function = translate_method(&subject->translation, method);
    describe_marks(subject->arena, &subject->translation, &flow);
    link_marks(subject, function, &flow);
    return flow;
}

void serve_graph(Worker *worker, const Request *request) {
    Subject subject;
    subject_start(&subject, worker, &request->assignments.items[0]);
    Method *method = is_sound(&subject) ? choose_method(&subject, request->method_filter) : NULL;
    if (method) {
        Buffer record = {.arena = subject.arena};
        Flow flow = read_flow(&subject, method);
        if (request->detail.size) read_written_tests(&subject, method, request->detail, &flow);
        wire_flow(&(Wire){.output = &record}, &flow);
        subject.outcome.record = (Bytes){record.bytes, record.size};
    }
    subject_answer(&subject);
}
