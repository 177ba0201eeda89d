/* The fixed list of what an exercise may take for granted, and of the arguments for which each trait means
 * something. There is no separate test of a trait: an input has it if imposing it changes nothing. */
#include "harness/judge/explore/traits.h"

#include "grammar/support/text.h"

/* The kinds of argument. A number is of several, by its name and its method's. */
typedef enum {
    FOR_LIST = 1,
    FOR_BINARY_TREE = 2,
    FOR_OTHER_TREE = 4,
    FOR_GRAPH = 8,
    FOR_POSITION = 16,
    FOR_INDEX = 32,
    FOR_ADDED_KEY = 64,
    FOR_KEY = 128,
    FOR_LATER_NUMBER = 256,
    FOR_TEXT = 512,
    FOR_EXPRESSION = 1024,
    FOR_LIST_OR_TREE = FOR_LIST | FOR_BINARY_TREE | FOR_OTHER_TREE,
    FOR_STRUCTURE = FOR_LIST_OR_TREE | FOR_GRAPH
} Kind;
typedef unsigned Kinds;

#define SORTED (TRAIT(ASCENDING) | TRAIT(DESCENDING))
#define WITHIN_SIZE (TRAIT(BELOW_SIZE) | TRAIT(UP_TO_SIZE))

static const struct {
    const char *words;
    Kinds kinds;
    /* It comes only after all of the first, and after none of the second. */
    Traits needs, rivals;
} trait_info[TRAIT_COUNT] = {
    [TRAIT_FULL] = {"full", FOR_BINARY_TREE, 0, 0},
    [TRAIT_COMPLETE] = {"complete", FOR_BINARY_TREE, 0, 0},
    [TRAIT_NOT_NEGATIVE] = {"no negative value", FOR_STRUCTURE, 0, 0},
    [TRAIT_DIGITS] = {"no value above 9", FOR_LIST_OR_TREE, TRAIT(NOT_NEGATIVE), 0},
    [TRAIT_BITS] = {"no value above 1", FOR_LIST_OR_TREE, TRAIT(DIGITS), 0},
    [TRAIT_NOT_ZERO] = {"no 0", FOR_STRUCTURE, TRAIT(NOT_NEGATIVE), 0},
    [TRAIT_DISTINCT] = {"no value twice", FOR_STRUCTURE, 0, TRAIT(BITS)},
    [TRAIT_ASCENDING] = {"sorted", FOR_LIST, 0, 0},
    [TRAIT_DESCENDING] = {"sorted downwards", FOR_LIST, 0, SORTED},
    [TRAIT_NO_ZERO_FIRST] = {"no 0 first", FOR_LIST, TRAIT(DIGITS), SORTED | TRAIT(NOT_ZERO)},
    [TRAIT_NO_ZERO_LAST] = {"no 0 last", FOR_LIST, TRAIT(DIGITS), SORTED | TRAIT(NOT_ZERO)},
    [TRAIT_SEARCH_TREE] = {"a search tree", FOR_BINARY_TREE, 0, 0},
    [TRAIT_EQUALS_RIGHT] = {"equal keys to the right", FOR_BINARY_TREE, TRAIT(SEARCH_TREE), TRAIT(DISTINCT)},
    [TRAIT_EQUALS_LEFT] = {"equal keys to the left", FOR_BINARY_TREE, TRAIT(SEARCH_TREE),
                           TRAIT(DISTINCT) | TRAIT(EQUALS_RIGHT)},
    [TRAIT_MIN_HEAP] = {"a min-heap", FOR_BINARY_TREE, 0, TRAIT(SEARCH_TREE)},
    [TRAIT_MAX_HEAP] = {"a max-heap", FOR_BINARY_TREE, 0, TRAIT(SEARCH_TREE) | TRAIT(MIN_HEAP)},
    [TRAIT_WRITTEN_NODES] = {"only written operators and operands", FOR_EXPRESSION, 0, 0},
    [TRAIT_UNDIRECTED] = {"undirected", FOR_GRAPH, 0, 0},
    [TRAIT_ACYCLIC] = {"no cycle", FOR_GRAPH, 0, TRAIT(UNDIRECTED)},
    [TRAIT_NEW_KEYS] = {"no key added twice", 0, 0, 0},
    [TRAIT_FROM_ZERO] = {"not negative", FOR_POSITION, 0, 0},
    [TRAIT_FROM_ONE] = {"not 0", FOR_POSITION, TRAIT(FROM_ZERO), 0},
    [TRAIT_BELOW_SIZE] = {"below the size", FOR_INDEX, 0, 0},
    [TRAIT_UP_TO_SIZE] = {"at most the size", FOR_POSITION, 0, WITHIN_SIZE},
    [TRAIT_NEW_KEY] = {"not in the structure", FOR_ADDED_KEY, 0, WITHIN_SIZE},
    [TRAIT_KNOWN_KEY] = {"in the structure", FOR_KEY, 0, WITHIN_SIZE | TRAIT(NEW_KEY)},
    [TRAIT_RISING] = {"at least the number before it", FOR_LATER_NUMBER, 0, TRAIT(NEW_KEY)},
    [TRAIT_FORM] = {"in a written form", FOR_TEXT, 0, 0},
    [TRAIT_CALENDAR] = {"any time or date valid", FOR_TEXT, TRAIT(FORM), 0},
};

bool trait_goes_with(Trait trait, Traits earlier) {
    return !(trait_info[trait].needs & ~earlier) && !(trait_info[trait].rivals & earlier);
}

const char *describe_traits(Arena *arena, const TestedMethod *method, const InputTraits *traits) {
    Buffer text = {.arena = arena};
    for (int index = 0; index < ARGUMENTS_WITH_TRAITS; index++) {
        const char *before = text.size ? "; " : "";
        if (index < method->parameters.count)
            before = arena_format(arena, "%s`%s`: ", before, method->parameter_names.items[index]);
        for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
            if (!(traits->of[index] >> trait & 1)) continue;
            buffer_format(&text, "%s%s", before, trait_info[trait].words);
            before = ", ";
        }
    }
    return text.size ? buffer_text(&text) : NULL;
}

static Kinds kind_of_structure(const Datum *structure) {
    ShapeRole role = structure->shape->role;
    if (role != ROLE_TREE) return role == ROLE_LIST ? FOR_LIST : FOR_GRAPH;
    return structure->whole && tree_part(structure, TREE_NODE)->shape->joining.has_many
               ? FOR_OTHER_TREE
               : FOR_BINARY_TREE | FOR_EXPRESSION;
}

/* ---- A number that goes with the input's first structure */

static int64_t wrapped(int64_t value, int64_t least, int64_t most) {
    return value <= most ? value : most < least ? most : least + (value - least) % (most - least + 1);
}

static bool has_key_like(const Datum *node, const Datum *key) {
    return node->count && node->parts->shape->letter == key->shape->letter;
}

static bool has_key(DatumList nodes, const Datum *key) {
    FOR_EACH (node, nodes)
        if (has_key_like(node, key) && !datum_compare(node->parts, key)) return true;
    return false;
}

static void make_key_new(DatumList nodes, Datum *key) {
    while (has_key(nodes, key)) key->whole = key->whole < datum_range(key).most ? key->whole + 1 : 0;
}

static void make_key_known(DatumList nodes, Datum *key) {
    const Datum *node = nodes.items[(uint64_t)key->whole % (uint64_t)nodes.count];
    if (!has_key(nodes, key) && has_key_like(node, key)) key->whole = node->parts->whole;
}

static bool needs_node(Trait trait, const Datum *number) {
    return trait == TRAIT_BELOW_SIZE || trait == TRAIT_KNOWN_KEY ||
           (trait == TRAIT_UP_TO_SIZE && number->whole > 0);
}

/* Returns whether the structure had to be given a node, which has no traits yet. */
static bool impose_on_number(const Fitting *fitting, Datum *number, Trait trait) {
    DatumList structures = structures_in(fitting->arena, fitting->input);
    if (!structures.count) return false;
    DatumList nodes = structure_nodes(fitting->arena, structures.items[0]);
    if (!nodes.count && needs_node(trait, number)) {
        datum_set_whole(fitting->arena, fitting->domain, node_row(structures.items[0]), 1);
        return true;
    }
    int least = !!(fitting->traits & TRAIT(FROM_ONE));
    if (trait == TRAIT_FROM_ZERO && number->whole < 0) number->whole = -(number->whole + 1);
    if (trait == TRAIT_FROM_ONE && !number->whole) number->whole = 1;
    if (trait == TRAIT_BELOW_SIZE) number->whole = wrapped(number->whole, least, nodes.count - 1);
    if (trait == TRAIT_UP_TO_SIZE) number->whole = wrapped(number->whole, least, nodes.count);
    if (trait == TRAIT_NEW_KEY) make_key_new(nodes, number);
    if (trait == TRAIT_KNOWN_KEY) make_key_known(nodes, number);
    if (trait == TRAIT_RISING && number->whole < number[-1].whole) {
        Datum earlier = number[-1];
        number[-1] = *number;
        *number = earlier;
    }
    return false;
}

/* ---- The calls on a class that keeps a tree */

static const char *const adding_calls[] = {".insert(", ".add("};

bool repeats_key(Arena *arena, TextList scenarios) {
    FOR_EACH (scenario, scenarios)
        for (int index = 0; index < COUNT_OF(adding_calls); index++)
            for (const char *at = scenario; (at = strstr(at, adding_calls[index])); at++)
                if (strstr(at + 1, arena_copy(arena, at, strcspn(at, ")") + 1))) return true;
    return false;
}

/* A call has its key for its first part, as a node does. */
static void add_no_key_twice(const Fitting *fitting, const Datum *calls) {
    DatumList adding = {0};
    for (int index = 0; index < calls->count; index++) {
        Datum *call = calls->parts[index].parts;
        for (int name = 0; name < COUNT_OF(adding_calls); name++)
            if (strstr(call->shape->open, adding_calls[name]) &&
                (!adding.count || adding.items[0]->shape == call->shape))
                PUSH(fitting->arena, adding, call);
    }
    make_distinct(fitting->arena, fitting->domain, adding, false);
}

/* ---- Imposing */

static void impose_on_structures(const Fitting *fitting, Datum *argument, Trait trait) {
    FOR_EACH (structure, structures_in(fitting->arena, argument))
        if (trait_info[trait].kinds & kind_of_structure(structure))
            impose_on_structure(fitting, structure, trait);
}

/* Imposes those of the argument's traits that are `wanted`. Returns whether a structure has grown. */
static bool impose_on_argument(const Fitting *fitting, Traits wanted) {
    Datum *argument = argument_value(fitting->input, fitting->argument);
    bool has_grown = false;
    for (Traits left = wanted & fitting->traits & ~TEXT_TRAITS; left; left &= left - 1) {
        Trait trait = (Trait)__builtin_ctz(left);
        if (trait == TRAIT_NEW_KEYS)
            add_no_key_twice(fitting, argument);
        else if (NUMBER_TRAITS >> trait & 1)
            has_grown |= is_quantity(argument) && impose_on_number(fitting, argument, trait);
        else
            impose_on_structures(fitting, argument, trait);
    }
    if (wanted & fitting->traits & TEXT_TRAITS && argument->shape->kind == SHAPE_STRING)
        impose_form(fitting, argument);
    return has_grown;
}

static bool impose_on_arguments(Fitting fitting, const InputTraits *traits, Traits wanted) {
    bool has_grown = false;
    for (; fitting.argument < fitting.input->count && fitting.argument < ARGUMENTS_WITH_TRAITS;
         fitting.argument++) {
        fitting.traits = traits->of[fitting.argument];
        has_grown |= fitting.traits & wanted && impose_on_argument(&fitting, wanted);
    }
    return has_grown;
}

/* The numbers come last, since they go by what the structure has become. */
void impose_traits(Fitting fitting, const InputTraits *traits) {
    do {
        impose_on_arguments(fitting, traits, ~NUMBER_TRAITS);
    } while (impose_on_arguments(fitting, traits, NUMBER_TRAITS));
}

Traits usual_traits(const Datum *structure) {
    ShapeRole role = structure->shape->role;
    return role == ROLE_LIST    ? TRAIT(ASCENDING)
           : role == ROLE_GRAPH ? TRAIT(UNDIRECTED)
                                : TRAIT(DISTINCT) | TRAIT(SEARCH_TREE);
}

void impose_usual_traits(Fitting fitting, bool has_distinct_keys) {
    FOR_EACH (structure, structures_in(fitting.arena, fitting.input)) {
        if (kind_of_structure(structure) == FOR_OTHER_TREE) continue;
        Traits left = usual_traits(structure) & ~(has_distinct_keys ? 0 : TRAIT(DISTINCT));
        for (; left; left &= left - 1) impose_on_structure(&fitting, structure, (Trait)__builtin_ctz(left));
    }
}

/* ---- What the examples share */

static bool is_one_of(Arena *arena, const char *name, const char *names) {
    return strstr(names, arena_format(arena, " %s ", name));
}

static Kinds kinds_of_number(const Fitting *fitting, const TestedMethod *method, const Datum *input) {
    int index = fitting->argument;
    const char *name = method->parameter_names.items[index];
    bool is_index = name_mentions(name, "index idx pos") || is_one_of(fitting->arena, name, " i j at "),
         is_position =
             is_index || is_one_of(fitting->arena, name, " k m n nth rank left right from to start end "),
         is_later = index && input->parts[index - 1].shape == input->parts[index].shape;
    bool adds = name_mentions(method->name, "insert add put") && !is_index;
    return (is_index ? FOR_INDEX : 0) | (is_position && !adds ? FOR_POSITION : 0) |
           (adds ? FOR_ADDED_KEY : 0) | (is_index || adds ? 0 : FOR_KEY) |
           (is_later && !adds ? FOR_LATER_NUMBER : 0);
}

static Kinds kinds_of_argument(const Fitting *fitting, const TestedMethod *method) {
    Kinds kinds = has_written_form(fitting) ? FOR_TEXT : 0;
    FOR_EACH (example, fitting->examples) {
        Datum *argument = argument_value(example, fitting->argument);
        if (is_quantity(argument) && fitting->domain->has_structures)
            kinds |= kinds_of_number(fitting, method, example);
        FOR_EACH (structure, structures_in(fitting->arena, argument)) kinds |= kind_of_structure(structure);
    }
    const char *signs = "eval expr calc infix postfix";
    if (!name_mentions(method->name, signs) &&
        !name_mentions(method->parameter_names.items[fitting->argument], signs))
        kinds &= ~FOR_EXPRESSION;
    return kinds & FOR_OTHER_TREE ? kinds & ~(FOR_BINARY_TREE | FOR_EXPRESSION) : kinds;
}

static bool has_trait(Fitting fitting, const Datum *example, Trait trait) {
    fitting.input = datum_copy(fitting.arena, example);
    fitting.traits = (Traits)1 << trait;
    impose_on_argument(&fitting, fitting.traits);
    return bytes_equal(datum_tape(fitting.arena, example), datum_tape(fitting.arena, fitting.input));
}

Traits shared_traits(Fitting fitting, const TestedMethod *method) {
    Kinds kinds = kinds_of_argument(&fitting, method);
    Traits shared = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        bool is_shared = trait_info[trait].kinds & kinds;
        FOR_EACH (example, fitting.examples) is_shared = is_shared && has_trait(fitting, example, trait);
        shared |= (Traits)is_shared << trait;
    }
    return shared;
}
