/* This recognises the node of a linked list, a tree or a graph, and works out how a test can make one and
 * join it to others: by a constructor that takes the links, by assigning fields, or by setters.
 *
 * Whatever is joined here must be something that the class's own code could have made. So every field has to
 * be accounted for, as a link, a value or a search's mark. A class with any other, such as a height or a
 * colour, is not joined at all, since no general rule gives that field a true value. */
#include "harness/worker/inputs/nodes.h"

#include "harness/worker/run/joined.h"
#include "translate/check/checker.h"

#include <strings.h>

/* A class's fields, by what they are for. */
typedef struct {
    Variable *forward[2], *back, *many;
    VariableList values;
    /* It has a link, or a number, whose meaning is not known here. */
    bool has_other_link, has_bookkeeping;
} Fields;

VariableList instance_fields(Shaper *shaper, ClassSymbol *symbol) {
    VariableList fields = {0};
    FOR_EACH (ancestor, class_ancestry(symbol))
        FOR_EACH (field, ancestor->fields)
            if (!is_jdk(ancestor->file) && !is_static(field->modifiers)) PUSH(shaper->arena, fields, field);
    return fields;
}

static bool is_collection_of(const Type *type, const ClassSymbol *symbol) {
    return type->kind == TYPE_CLASS && is_jdk(type->symbol->file) && type->arguments.count == 1 &&
           type->arguments.items[0]->symbol == symbol;
}

static bool refers_to(const Type *type, const ClassSymbol *symbol) {
    FOR_EACH (argument, type->arguments)
        if (refers_to(argument, symbol)) return true;
    return type->kind == TYPE_ARRAY ? refers_to(type->element, symbol) : type->symbol == symbol;
}

bool is_linked_class(Shaper *shaper, ClassSymbol *symbol) {
    if (!symbol || is_jdk(symbol->file)) return false;
    FOR_EACH (field, instance_fields(shaper, symbol))
        if (refers_to(field_type(field), symbol)) return true;
    return false;
}

static void add_link(Fields *fields, Variable *field) {
    LinkName name = link_named(field->name->text);
    Variable **place = name == LINK_BACK    ? &fields->back
                       : name == LINK_RIGHT ? &fields->forward[1]
                                            : &fields->forward[0];
    fields->has_other_link |= *place != NULL;
    *place = field;
}

static Fields fields_of(Shaper *shaper, ClassSymbol *symbol) {
    Fields fields = {0};
    FOR_EACH (field, instance_fields(shaper, symbol)) {
        Type *type = field_type(field);
        if (type->symbol == symbol) {
            add_link(&fields, field);
        } else if (is_collection_of(type, symbol) && !fields.many) {
            fields.many = field;
        } else if (!is_search_mark(field)) {
            PUSH(shaper->arena, fields.values, field);
            fields.has_bookkeeping |= refers_to(type, symbol) || name_is(field->name, "N") ||
                                      name_is(field->name, "red") || name_is(field->name, "isRed") ||
                                      name_mentions(field->name->text, "size height balance colo black depth "
                                                                       "level rank degree");
        }
    }
    return fields;
}

/* A graph's nodes often have room for a search's notes, such as a colour or the node that it came from. */
static ShapeRole role_of(const Fields *fields) {
    if (fields->many && link_named(fields->many->name->text) == LINK_NEIGHBOURS) {
        FOR_EACH (field, fields->values)
            if (refers_to(field_type(field), field->owner) ||
                name_mentions(field->name->text, "size count num degree weights"))
                return ROLE_NONE;
        return ROLE_GRAPH;
    }
    if (fields->has_other_link || fields->has_bookkeeping) return ROLE_NONE;
    if (fields->many)
        return !fields->forward[0] && !fields->forward[1] &&
                       link_named(fields->many->name->text) == LINK_CHILDREN
                   ? ROLE_TREE
                   : ROLE_NONE;
    if (!fields->forward[0]) return ROLE_NONE;
    if (!fields->forward[1]) return ROLE_LIST;
    return link_named(fields->forward[0]->name->text) == LINK_LEFT ? ROLE_TREE : ROLE_NONE;
}

/* ---- What a test can reach */

/* A private member will do only where no test could be written outside the class anyway. */
static bool is_usable(Shaper *shaper, ClassSymbol *owner, int modifiers) {
    return !(modifiers & MODIFIER_PRIVATE && !shaper->may_use_private) &&
           is_accessible(&shaper->checker, owner, modifiers, owner);
}

static bool takes_one(Shaper *shaper, Method *method, Type *type) {
    return !is_static(method->modifiers) && is_usable(shaper, method->owner, method->modifiers) &&
           method_resolve(method)->parameters.count == 1 &&
           is_same_type(&shaper->checker, method->parameters.items[0], type);
}

const char *assignment_to(Shaper *shaper, Variable *field, const char *owner, const char *value) {
    const char *name = field->name->text, *setter = arena_format(shaper->arena, "set%s", name);
    if (field->modifiers & MODIFIER_FINAL) return NULL;
    if (is_usable(shaper, field->owner, field->modifiers))
        return arena_format(shaper->arena, " %s.%s = %s;", owner, name, value);
    FOR_EACH (method, field->owner->methods)
        if (strcasecmp(method->name->text, setter) == 0 && takes_one(shaper, method, field_type(field)))
            return arena_format(shaper->arena, " %s.%s(%s);", owner, method->name->text, value);
    return NULL;
}

static bool adds_both_ways(Method *adder) {
    int additions = 0;
    FOR_EACH (block, lowered_alone(adder)->blocks)
        FOR_EACH (each, block->instructions)
            additions += (each->opcode == IR_CALL || each->opcode == IR_DISPATCH) &&
                         name_mentions(each->method->name->text, "add");
    return additions > 1;
}

/* The class's own method comes first, since it shows whether an edge goes both ways. */
static void link_many(Shaper *shaper, Variable *many, Joining *joining) {
    const char *call = NULL;
    bool is_mutual = false;
    FOR_EACH (method, many->owner->methods)
        if (!call && name_mentions(method->name->text, "add connect link") &&
            takes_one(shaper, method, many->owner->type) && method->member->body) {
            call = method->name->text;
            is_mutual = adds_both_ways(method);
        }
    if (!call && is_usable(shaper, many->owner, many->modifiers))
        call = arena_format(shaper->arena, "%s.add", many->name->text);
    joining->links[0] = call ? arena_format(shaper->arena, " #0.%s(#1);", call) : NULL;
    joining->links[1] = !call || is_mutual ? "" : arena_format(shaper->arena, " #1.%s(#0);", call);
}

static const char *both(Shaper *shaper, const char *first, const char *second) {
    return first && second ? arena_format(shaper->arena, "%s%s", first, second) : NULL;
}

static void find_links(Shaper *shaper, const Fields *fields, Anatomy *anatomy) {
    Joining *joining = &anatomy->joining;
    const char *back =
        fields->back && anatomy->role != ROLE_GRAPH ? assignment_to(shaper, fields->back, "#1", "#0") : "";
    joining->knot = anatomy->role == ROLE_LIST ? assignment_to(shaper, fields->forward[0], "#0", "#1") : NULL;
    if (fields->many) link_many(shaper, fields->many, joining);
    for (int side = 0; side < 2; side++) {
        if (!fields->many)
            joining->links[side] = fields->forward[side] && !joining->is_nested
                                       ? assignment_to(shaper, fields->forward[side], "#0", "#1")
                                       : "";
        joining->links[side] = both(shaper, joining->links[side], back);
    }
}

/* ---- Constructors */

static int count_links(Method *constructor) {
    int count = 0;
    FOR_EACH (type, method_resolve(constructor)->parameters) count += type->symbol == constructor->owner;
    return count;
}

static bool has_rival(Method *constructor) {
    FOR_EACH (other, constructor->owner->constructors)
        if (other != constructor && method_resolve(other)->parameters.count == constructor->parameters.count)
            return true;
    return false;
}

static const char *new_collection(Shaper *shaper, Type *type) {
    const char *made = container_made_for(shaper, type);
    return made ? arena_format(shaper->arena, "new %s<>()", made) : NULL;
}

static bool takes_right_first(Method *constructor) {
    DeclaratorList parameters = constructor->member->variables;
    for (int index = 0; index < parameters.count; index++)
        if (constructor->parameters.items[index]->symbol == constructor->owner)
            return link_named(parameters.items[index]->name->text) == LINK_RIGHT &&
                   count_links(constructor) > 1;
    return false;
}

static const char *call_of(Shaper *shaper, Type *type, Method *constructor, Anatomy *anatomy) {
    Arena *arena = shaper->arena;
    const char *call = constructor_opening(shaper, type->symbol), *separator = "";
    int link = takes_right_first(constructor);
    FOR_EACH (declared, constructor->parameters) {
        const char *argument = NULL;
        if (declared->symbol == type->symbol) {
            argument = !anatomy->joining.is_nested ? "null" : link++ % 2 ? "#1" : "#0";
            if (has_rival(constructor))
                argument = arena_format(arena, "(%s) %s", anatomy->joining.type, argument);
        } else if (is_collection_of(declared, type->symbol)) {
            argument = new_collection(shaper, declared);
        } else if (!refers_to(declared, type->symbol)) {
            argument = arena_format(arena, "#%d", FIRST_VALUE + anatomy->parts.count);
            PUSH(arena, anatomy->parts, type_as_member(&shaper->checker, declared, type->symbol, type));
        }
        call = both(shaper, call, both(shaper, separator, argument));
        separator = ", ";
    }
    return both(shaper, call, ")");
}

/* A constructor may leave the node's value, or its collection, to whoever calls it. */
static const char *finishing_of(Shaper *shaper, Type *type, const Fields *fields, Method *constructor,
                                Anatomy *anatomy) {
    const char *start = "";
    if (!anatomy->parts.count && fields->values.count) {
        Variable *value = fields->values.items[0];
        start = assignment_to(shaper, value, "#0", "#2");
        PUSH(shaper->arena, anatomy->parts,
             type_as_member(&shaper->checker, field_type(value), value->owner, type));
    }
    if (!fields->many || sets_or_makes(constructor, fields->many, NULL)) return start;
    const char *empty = new_collection(shaper, field_type(fields->many));
    return empty ? both(shaper, start, assignment_to(shaper, fields->many, "#0", empty)) : NULL;
}

/* A `spouse` or a `twin` may have to link back, which only a constructor that takes the link rules out. */
static bool has_unknown_link(const Fields *fields, const Anatomy *anatomy) {
    return anatomy->role == ROLE_LIST && !anatomy->joining.is_nested &&
           link_named(fields->forward[0]->name->text) != LINK_NEXT;
}

static Anatomy anatomy_with(Shaper *shaper, Type *type, const Fields *fields, Method *constructor) {
    Anatomy anatomy = {role_of(fields), {.type = type_text(shaper, type), .has_many = fields->many}, {0}};
    Joining *joining = &anatomy.joining;
    joining->is_nested =
        !fields->many && !fields->back && count_links(constructor) == 1 + !!fields->forward[1];
    method_resolve(constructor);
    joining->make = call_of(shaper, type, constructor, &anatomy);
    joining->start = finishing_of(shaper, type, fields, constructor, &anatomy);
    find_links(shaper, fields, &anatomy);
    bool is_whole = joining->make && joining->start && joining->links[0] && joining->links[1] &&
                    anatomy.parts.count <= MOST_VALUES && !(joining->is_nested && *joining->start) &&
                    (anatomy.role == ROLE_GRAPH || anatomy.parts.count >= fields->values.count);
    return is_whole && !has_unknown_link(fields, &anatomy) ? anatomy : (Anatomy){0};
}

/* The shortest Java comes from a constructor that takes the links, and else from one with only the values. */
static size_t clumsiness(const Anatomy *anatomy) {
    return anatomy->joining.is_nested ? 0 : strlen(anatomy->joining.make) + strlen(anatomy->joining.start);
}

/* The last node of a ring has to link to the first, as a new one often does to itself. */
static bool is_ring(Shaper *shaper, ClassSymbol *symbol, const Variable *next) {
    const Expression *start = next && next->declarator ? next->declarator->initializer : NULL;
    if (start && start->kind == EXPRESSION_THIS) return true;
    FOR_EACH (constructor, symbol->constructors)
        FOR_EACH (block, lowered_alone(constructor)->blocks)
            FOR_EACH (store, block->instructions)
                if (store->opcode == IR_STORE_FIELD && store->field == next &&
                    store->operands.items[1].kind == VALUE_REGISTER && !store->operands.items[1].index)
                    return true;
    return name_mentions(symbol->binary_name, "circular") ||
           name_mentions(shaper->host->name->text, "circular");
}

Anatomy anatomy_of_node(Shaper *shaper, Type *type) {
    ClassSymbol *symbol = type->symbol;
    Anatomy best = {0};
    if (!is_linked_class(shaper, symbol) || !is_constructible(symbol)) return best;
    Fields fields = fields_of(shaper, symbol);
    if (!role_of(&fields) || is_ring(shaper, symbol, fields.forward[0])) return best;
    FOR_EACH (constructor, offered_members(shaper->arena, symbol->constructors)) {
        Anatomy anatomy = anatomy_with(shaper, type, &fields, constructor);
        if (anatomy.role && (!best.role || clumsiness(&anatomy) < clumsiness(&best))) best = anatomy;
    }
    return best;
}

/* ---- */

static bool reads_values_within(Shaper *shaper, Method *method, MethodList *seen) {
    FOR_EACH (earlier, *seen)
        if (earlier == method) return false;
    PUSH(shaper->arena, *seen, method);
    FOR_EACH (block, lowered_alone(method)->blocks)
        FOR_EACH (each, block->instructions) {
            if (each->opcode == IR_LOAD_FIELD && is_linked_class(shaper, each->field->owner) &&
                field_type(each->field)->symbol != each->field->owner)
                return true;
            if (each->opcode == IR_NEW && each->type->symbol->is_local) return true;
            if ((each->opcode != IR_CALL && each->opcode != IR_DISPATCH) || is_jdk(each->method->owner->file))
                continue;
            if (each->method->modifiers & MODIFIER_ABSTRACT ||
                reads_values_within(shaper, each->method, seen))
                return true;
        }
    return false;
}

bool may_read_values(Shaper *shaper, Method *method) {
    return reads_values_within(shaper, method, &(MethodList){0});
}
