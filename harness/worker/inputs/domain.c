/* This describes the whole of a generated input: a method's arguments, or for a class an object and a
 * sequence of calls on it. It puts together the shapes of the parts, and writes the `@Test` or `@Scenario`
 * that builds an input from a tape of numbers. Where inputs must be fair, an argument may be null only if the
 * method's IR shows that it tests for that. */
#include "harness/worker/inputs/nodes.h"

#include <ctype.h>

/* How many helpers deep a test for null is looked for. */
enum { DEEPEST_HELPER = 3 };

static bool handles_null(Method *method, int parameter, int depth);

static bool takes_null(Method *callee, int parameter, int depth) {
    static const char *const testers[] = {"isNull", "nonNull", "requireNonNullElse", "ofNullable"};
    if (!is_jdk(callee->owner->file))
        return depth < DEEPEST_HELPER && callee->member && callee->member->body &&
               handles_null(callee, parameter, depth + 1);
    for (int index = 0; index < COUNT_OF(testers); index++)
        if (name_is(callee->name, testers[index])) return parameter == 0;
    return false;
}

static bool tests_for_null(const Instruction *instruction, int register_index, int depth) {
    bool is_call = instruction->opcode == IR_CALL || instruction->opcode == IR_DISPATCH;
    int receivers = is_call && !is_static(instruction->method->modifiers);
    for (int index = receivers; index < instruction->operands.count; index++) {
        Value operand = instruction->operands.items[index];
        if (operand.kind != VALUE_REGISTER || operand.index != register_index) continue;
        if (is_call
                ? takes_null(instruction->method, index - receivers, depth)
                : instruction->opcode == IR_BINARY && instruction->operands.items[!index].kind == VALUE_NULL)
            return true;
    }
    return false;
}

/* Walking a list with the parameter, as in `while (node != null) node = node.next`, counts too. */
static bool handles_null(Method *method, int parameter, int depth) {
    const Function *function =
        translate_method(&(Translation){.program = method->owner->file->program}, method);
    FOR_EACH (block, function->blocks)
        FOR_EACH (instruction, block->instructions)
            if (tests_for_null(instruction, parameter + !is_static(method->modifiers), depth)) return true;
    return false;
}

/* A class of the program's own is made with its constructor, so the cause lies in what that takes. */
static const char *impossible(Shaper *shaper, Type *type) {
    if (type->kind == TYPE_ARRAY && shape_of(shaper, type->element) < 0)
        return impossible(shaper, type->element);
    const char *name = describe(&shaper->checker, type);
    if (type->symbol && !is_jdk(type->symbol->file))
        FOR_EACH (constructor, offered_members(shaper->arena, type->symbol->constructors))
            FOR_EACH (declared, method_resolve(constructor)->parameters) {
                Type *parameter = type_as_member(&shaper->checker, declared, constructor->owner, type);
                if (shape_of(shaper, parameter) < 0)
                    return arena_format(
                        shaper->arena,
                        "the constructor of %s takes an input of type %s, which cannot be generated", name,
                        describe(&shaper->checker, parameter));
            }
    return arena_format(shaper->arena, "inputs of type %s cannot be generated", name);
}

static const char *argument_call(Shaper *shaper, int shape, bool ties_knots) {
    bool is_knotted =
        ties_knots && shaper->domain.knots && shaper->domain.shapes.items[shape].role == ROLE_LIST;
    return arena_format(shaper->arena, "%s%d()", is_knotted ? "knottedInput" : "input", shape);
}

/* `first`, unless it is NULL, makes the first argument. The cast keeps an array from being taken for one
 * variable argument. */
static const char *argument_calls(Shaper *shaper, const Method *method, NumberList parts, const char *first,
                                  bool ties_knots) {
    Buffer text = {.arena = shaper->arena};
    for (int index = 0; index < parts.count; index++) {
        if (index) buffer_add(&text, ", ");
        if (method->is_variadic && index == parts.count - 1)
            buffer_format(&text, "(%s) ", type_text(shaper, LAST(method->parameters)));
        buffer_add(&text, first && !index ? first : argument_call(shaper, parts.items[index], ties_knots));
    }
    return buffer_text(&text);
}

static const char *test_annotation(Shaper *shaper, const Method *method, NumberList parts, const char *first,
                                   bool ties_knots) {
    return arena_format(shaper->arena, "@Test(%s)", argument_calls(shaper, method, parts, first, ties_knots));
}

/* The assumption gets arguments of its own, so that it cannot change those of the call. */
static void add_assumption(Shaper *shaper, Method *method, NumberList parts, const char *assumption) {
    Buffer parameters = {.arena = shaper->arena};
    for (int index = 0; index < method->parameters.count; index++)
        buffer_format(&parameters, "%s%s %s", index ? ", " : "",
                      type_text(shaper, method->parameters.items[index]),
                      method->member->variables.items[index]->name->text);
    shaper->domain.own_builder = (TapeReader){
        test_annotation(shaper, method, parts, "assumedInput()", true),
        arena_format(shaper->arena,
                     "%s\nstatic boolean " ASSUMPTION "(%s) { return %s; }\n"
                     "static %s assumedInput() { assay.Inputs.assume(" ASSUMPTION "(%s)); return %s; }",
                     shaper->domain.knotting_builder.context, buffer_text(&parameters), assumption,
                     type_text(shaper, method->parameters.items[0]),
                     argument_calls(shaper, method, parts, NULL, true),
                     argument_call(shaper, parts.items[0], true))};
}

/* `sort(head)` is for any list, and `removeDuplicates(sortedList)` or `merge(a, b)` for sorted ones. */
static bool names_sorted_lists(const Method *method) {
    bool says_so = name_mentions(method->name->text,
                                 "sorted merge insertinorder addinorder insertordered orderedinsert") ||
                   name_mentions(method->owner->name->text, "sorted"),
         denies_it =
             name_mentions(method->name->text, "unsorted mergesort tosorted assorted sortedcopy alternat") ||
             name_mentions(method->owner->name->text, "unsorted");
    FOR_EACH (parameter, method->member->variables) {
        says_so |= name_mentions(parameter->name->text, "sorted");
        denies_it |= name_mentions(parameter->name->text, "unsorted");
    }
    return says_so && !denies_it;
}

/* An empty list, tree or graph is null already, and a node of one never is. */
static bool has_own_null(const Shape *shape) {
    return shape->role && shape->role < ROLE_HOLDER && !*shape->separator;
}

static const char *describe_arguments(Shaper *shaper, Method *method, const char *assumption, bool is_fair) {
    Shape root = {.kind = SHAPE_TUPLE, .open = "", .separator = ", ", .close = ""};
    shaper->may_use_private = !shaper->domain.receiver;
    shaper->domain.names_sorted_lists = names_sorted_lists(method);
    for (int index = 0, whole = -1; index < method->parameters.count; index++) {
        Type *type = method->parameters.items[index];
        int part = parameter_shape(shaper, method, index, &whole);
        if (part < 0) return impossible(shaper, type);
        const Shape *shape = &shaper->domain.shapes.items[part];
        bool lacks_null = !is_primitive(type) && !has_own_null(shape),
             may_be_null = lacks_null && (!is_fair || handles_null(method, index, 0));
        if (lacks_null && !may_be_null) shaper->domain.omissions |= OMITS_NULL_ARGUMENTS;
        PUSH(shaper->arena, root.parts, may_be_null ? nullable_shape(shaper, type, part) : part);
    }
    shaper->domain.shapes.items[0] = root;
    shaper->domain.reads_values = shaper->domain.has_structures && may_read_values(shaper, method);
    const char *fixtures = buffer_text(&shaper->fixtures), *knots = knot_fixtures(shaper, root.parts);
    shaper->domain.builder = (TapeReader){test_annotation(shaper, method, root.parts, NULL, false), fixtures};
    shaper->domain.own_builder = shaper->domain.knotting_builder =
        (TapeReader){test_annotation(shaper, method, root.parts, NULL, true),
                     arena_format(shaper->arena, "%s%s", fixtures, knots)};
    if (assumption && root.parts.count) add_assumption(shaper, method, root.parts, assumption);
    return NULL;
}

/* ---- Sequences of calls */

/* What Object declares has no one right answer, and neither has an iterator or a stream as a value. */
static bool is_worth_calling(Shaper *shaper, Method *method) {
    Type *result = type_erasure(&shaper->checker, method_resolve(method)->result);
    const char *package = result->symbol ? result->symbol->file->package->text : "";
    return !class_entry(known_class(&shaper->checker, KNOWN_OBJECT), method->name) &&
           !(result->symbol && is_subclass(result->symbol, known_class(&shaper->checker, KNOWN_ITERATOR))) &&
           strcmp(package, "java.util.stream") != 0 && strcmp(package, "java.util.function") != 0;
}

static MethodList callable_methods(Shaper *shaper) {
    MethodList methods = {0};
    FOR_EACH (ancestor, class_ancestry(shaper->host))
        FOR_EACH (method, ancestor->methods) {
            if (is_jdk(ancestor->file) || is_static(method->modifiers) ||
                method->modifiers & MODIFIER_ABSTRACT ||
                method_implementation(&shaper->checker, shaper->host, method_resolve(method)) != method)
                continue;
            if (is_worth_calling(shaper, method))
                PUSH(shaper->arena, methods, method);
            else
                shaper->domain.omissions |= OMITS_METHODS;
        }
    return offered_members(shaper->arena, methods);
}

static bool keeps_tree(Shaper *shaper) {
    FOR_EACH (root, instance_fields(shaper, shaper->host)) {
        ClassSymbol *node = field_type(root)->symbol;
        if (!is_linked_class(shaper, node)) continue;
        FOR_EACH (link, instance_fields(shaper, node))
            if (link_named(link->name->text) == LINK_LEFT) return true;
    }
    return false;
}

/* The arguments of the calls are plain: a class takes nodes that are new, or that are its own already. */
static const char *describe_calls(Shaper *shaper) {
    Arena *arena = shaper->arena;
    Type *type = shaper->host->type;
    int holder = holder_shape(shaper, type);
    shaper->is_plain = true;
    shaper->domain.keeps_tree = keeps_tree(shaper);
    int object = holder < 0 ? shape_of(shaper, type) : holder;
    if (object < 0) return impossible(shaper, type);
    /* It is the calls that change this object. */
    shaper->domain.omissions &= ~OMITS_CHANGED_OBJECTS;
    char *variable = arena_format(arena, "the%s", shaper->host->name->text);
    variable[strlen("the")] = (char)toupper((unsigned char)variable[strlen("the")]);
    const char *loop = NULL;
    int calls = calls_shape(shaper, type, callable_methods(shaper), variable,
                            arena_format(arena, " %s", variable), &loop);
    if (calls < 0) return arena_format(arena, "%s has no method to call", shaper->host->name->text);
    Shape root = {.kind = SHAPE_TUPLE,
                  .open = arena_format(arena, "%s %s = ", type_text(shaper, type), variable),
                  .separator = holder < 0 ? ";" : "",
                  .close = ""};
    if (holder >= 0) shaper->domain.shapes.items[holder].open = variable;
    PUSH(arena, root.parts, object);
    PUSH(arena, root.parts, calls);
    shaper->domain.shapes.items[0] = root;
    shaper->domain.own_builder = shaper->domain.knotting_builder = shaper->domain.builder =
        (TapeReader){arena_format(arena, "@Scenario(\"calls\") { %sinput%d(); %s }", root.open, object, loop),
                     buffer_text(&shaper->fixtures)};
    return NULL;
}

/* ---- */

static void describe_names(Shaper *shaper, const Method *method) {
    Domain *domain = &shaper->domain;
    const char *host = qualified_name(shaper->arena, shaper->host);
    domain->package = shaper->host->file->package->text;
    domain->receiver = shaper->host->is_implicit || (method && method->modifiers & MODIFIER_PRIVATE) ? NULL
                       : method && is_static(method->modifiers)
                           ? host
                           : arena_format(shaper->arena, "new %s()", host);
    FOR_EACH (symbol, shaper->host->file->program->classes)
        if (symbol->outer && !symbol->is_local)
            PUSH(shaper->arena, domain->nested_classes, qualified_name(shaper->arena, symbol));
}

const char *describe_domain(Subject *subject, ClassSymbol *host, Method *method, const char *imports,
                            const char *assumption, bool is_fair, Domain *domain) {
    Arena *arena = subject->arena;
    Shaper shaper = {checker_for_class(host), arena, host, .fixtures = {.arena = arena},
                     .known = {.arena = arena}};
    buffer_add(&shaper.fixtures, imports);
    add_shape(&shaper, (Shape){0});
    describe_names(&shaper, method);
    const char *problem =
        method ? describe_arguments(&shaper, method, assumption, is_fair) : describe_calls(&shaper);
    *domain = shaper.domain;
    return problem;
}
