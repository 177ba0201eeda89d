/* The members that a class has: inheritance, overriding and access (JLS 6.6, 8.2, 8.4.8). */
#include "translate/check/checker.h"

/* Every look-up in a class goes through all of them. */
enum { MOST_SUPERTYPES = 250 };

static void add_ancestor(Checker *checker, ClassSymbol *symbol, ClassList *found) {
    if (found->count > MOST_SUPERTYPES)
        effort_refuse(checker, arena_format(checker->arena, "`%s` has more than %d supertypes",
                                            describe_class(found->items[0]), MOST_SUPERTYPES));
    PUSH(checker->arena, *found, symbol);
}

static void add_interfaces(Checker *checker, ClassSymbol *symbol, ClassList *found) {
    class_resolve(symbol);
    FOR_EACH (interface, symbol->interfaces) {
        if (classes_contain(*found, interface->symbol)) continue;
        add_ancestor(checker, interface->symbol, found);
        add_interfaces(checker, interface->symbol, found);
    }
}

ClassList class_ancestry(ClassSymbol *symbol) {
    if (symbol->ancestry.count) return symbol->ancestry;
    ClassList found = {0};
    Checker own = checker_for_file(symbol->file);
    bool is_final = true;
    for (ClassSymbol *each = symbol; each; each = each->superclass ? each->superclass->symbol : NULL) {
        class_resolve(each);
        add_ancestor(&own, each, &found);
    }
    FOR_EACH (each, found) add_interfaces(&own, each, &found);
    FOR_EACH (each, found) is_final = is_final && each->header_stage == STAGE_DONE;
    if (is_final) symbol->ancestry = found;
    return found;
}

Variable *find_field(Checker *checker, ClassSymbol *symbol, const Name *name) {
    FOR_EACH (ancestor, class_ancestry(symbol)) {
        const MemberEntry *entry = class_entry(ancestor, name);
        if (entry && entry->field && !is_hidden(checker, ancestor, entry->field->modifiers))
            return entry->field;
    }
    return NULL;
}

ClassSymbol *find_nested(ClassSymbol *symbol, const Name *name) {
    const MemberEntry *own = class_entry(symbol, name);
    if (own && own->nested) return own->nested;
    FOR_EACH (ancestor, class_ancestry(symbol)) {
        const MemberEntry *entry = class_entry(ancestor, name);
        if (entry && entry->nested) return entry->nested;
    }
    return NULL;
}

Method *declared_method(Checker *checker, ClassSymbol *symbol, const char *name) {
    const MemberEntry *entry = class_entry(symbol, intern(checker, name));
    return entry && entry->methods ? method_resolve(entry->methods) : NULL;
}

bool same_erasures(Checker *checker, TypeList first, TypeList second) {
    if (first.count != second.count) return false;
    for (int index = 0; index < first.count; index++)
        if (!is_identical(checker, type_erasure(checker, first.items[index]),
                          type_erasure(checker, second.items[index])))
            return false;
    return true;
}

static int parameter_count(const Method *method) {
    return method->member ? method->member->variables.count : method->parameters.count;
}

/* The erasure of a parameter as a member of `site`. A method's own type parameter is bounded as a member,
 * too. */
static Type *erased_parameter(Checker *checker, Method *method, int index, Type *site) {
    Type *type = method->parameters.items[index];
    FOR_EACH (parameter, method->type_parameters)
        if (type == parameter && type->upper) type = type->upper;
    return type_erasure(checker, type_as_member(checker, type, method->owner, site));
}

bool method_overrides(Checker *checker, ClassSymbol *symbol, Method *method, Method *inherited) {
    effort_spend(checker, EFFORT_OF_VISIT);
    if (method->name != inherited->name || parameter_count(method) != parameter_count(inherited))
        return false;
    if (inherited->modifiers & MODIFIER_PRIVATE) return false;
    bool is_package_private = !(inherited->modifiers & (MODIFIER_PUBLIC | MODIFIER_PROTECTED));
    if (is_package_private && method->owner->file->package != inherited->owner->file->package) return false;
    if (same_erasures(checker, method_resolve(method)->parameters, method_resolve(inherited)->parameters))
        return true;
    for (int index = 0; index < method->parameters.count; index++)
        if (!is_identical(checker, erased_parameter(checker, method, index, symbol->type),
                          erased_parameter(checker, inherited, index, symbol->type)))
            return false;
    return true;
}

/* Of two methods with one signature: a class's beats an interface's, and a subtype's beats its supertype's.
 */
static bool supersedes(const Method *method, const Method *other) {
    if (is_interface(method->owner) && other->owner->known == KNOWN_OBJECT)
        return other->modifiers & MODIFIER_PROTECTED;
    return is_interface(other->owner) && is_interface(method->owner) &&
           is_subclass(method->owner, other->owner);
}

bool promises_more(Checker *checker, ClassSymbol *symbol, Method *method, Method *other) {
    if (!(method->modifiers & other->modifiers & MODIFIER_ABSTRACT) ||
        is_subclass(other->owner, method->owner))
        return false;
    Type *result = type_as_member(checker, method->result, method->owner, symbol->type),
         *rival = type_as_member(checker, other->result, other->owner, symbol->type);
    if (!is_identical(checker, result, rival))
        return !is_primitive(result) && is_subtype(checker, result, rival);
    FOR_EACH (thrown, method->thrown)
        if (!is_covered(checker, thrown, other->thrown)) return false;
    return other->thrown.count > 0;
}

static void add_method(Checker *checker, ClassSymbol *symbol, Method *method, MethodList *found, int first) {
    effort_spend(checker, found->count);
    for (int index = first; index < found->count; index++) {
        Method **earlier = &found->items[index];
        if ((*earlier)->owner == method->owner || !method_overrides(checker, symbol, *earlier, method))
            continue;
        if (supersedes(method, *earlier) || promises_more(checker, symbol, method, *earlier))
            *earlier = method;
        return;
    }
    PUSH(checker->arena, *found, method);
}

void find_methods(Checker *checker, ClassSymbol *symbol, const Name *name, MethodList *found) {
    int first = found->count;
    FOR_EACH (ancestor, class_ancestry(symbol)) {
        const MemberEntry *entry = class_entry(ancestor, name);
        for (Method *method = entry ? entry->methods : NULL; method; method = method->next_overload) {
            bool is_inherited = ancestor == symbol || !is_interface(ancestor) ||
                                !(method->modifiers & (MODIFIER_STATIC | MODIFIER_PRIVATE));
            if (is_inherited && !is_hidden(checker, ancestor, method->modifiers))
                add_method(checker, symbol, method, found, first);
        }
    }
}

Method *method_implementation(Checker *checker, ClassSymbol *symbol, Method *declared) {
    Method *best = NULL;
    FOR_EACH (ancestor, class_ancestry(symbol)) {
        if (best && !is_interface(best->owner)) break;
        const MemberEntry *entry = class_entry(ancestor, declared->name);
        for (Method *method = entry ? entry->methods : NULL; method; method = method->next_overload) {
            if (method->modifiers & (MODIFIER_STATIC | MODIFIER_PRIVATE)) continue;
            if (method != declared &&
                (ancestor == declared->owner || !method_overrides(checker, symbol, method, declared)))
                continue;
            bool fills_gap =
                best && best->modifiers & MODIFIER_ABSTRACT && !is_subclass(best->owner, ancestor);
            if (!best || supersedes(method, best) || (fills_gap && is_interface(ancestor))) best = method;
        }
    }
    return best && !(best->modifiers & MODIFIER_ABSTRACT) ? best : NULL;
}

TypeList member_sources(Checker *checker, Type *type) {
    TypeList sources = {0};
    Type *bound = type_bound(checker, type);
    if (bound->kind == TYPE_CLASS) PUSH(checker->arena, sources, type_capture(checker, bound));
    if (bound->kind == TYPE_ARRAY) PUSH(checker->arena, sources, known_type(checker, KNOWN_OBJECT));
    if (bound->kind == TYPE_INTERSECTION)
        FOR_EACH (part, bound->arguments)
            FOR_EACH (source, member_sources(checker, part)) PUSH(checker->arena, sources, source);
    return sources;
}

/* The library's own helpers are not in the JDK, so for a program they do not exist at all. */
bool is_hidden(Checker *checker, const ClassSymbol *owner, int modifiers) {
    return is_jdk(owner->file) && !is_jdk(checker->file) &&
           !(modifiers & (MODIFIER_PUBLIC | MODIFIER_PROTECTED));
}

static const ClassSymbol *outermost(const ClassSymbol *symbol) {
    while (symbol && symbol->outer) symbol = symbol->outer;
    return symbol;
}

int openness(int modifiers) {
    return modifiers & MODIFIER_PUBLIC      ? 3
           : modifiers & MODIFIER_PROTECTED ? 2
           : modifiers & MODIFIER_PRIVATE   ? 0
                                            : 1;
}

bool is_accessible(Checker *checker, ClassSymbol *owner, int modifiers, ClassSymbol *through) {
    if (modifiers & MODIFIER_PUBLIC || (is_test_code(checker->file) && !is_jdk(owner->file))) return true;
    if (modifiers & MODIFIER_PRIVATE)
        return outermost(owner) == outermost(checker->owner) ||
               (owner->is_implicit && owner->file == checker->file);
    if (owner->file->package == checker->file->package && is_jdk(owner->file) == is_jdk(checker->file))
        return true;
    if (!(modifiers & MODIFIER_PROTECTED)) return false;
    for (ClassSymbol *user = checker->owner; user; user = user->outer)
        if (is_subclass(user, owner) && (!through || is_static(modifiers) || is_subclass(through, user)))
            return true;
    return false;
}

void report_inaccessible(Checker *checker, Span span, const char *what, ClassSymbol *owner, int modifiers) {
    if (modifiers & (MODIFIER_PRIVATE | MODIFIER_PROTECTED))
        error_at(checker, span, "`%s` is %s in `%s`, so it cannot be used here", what,
                 modifier_text(modifiers & (MODIFIER_PRIVATE | MODIFIER_PROTECTED)), describe_class(owner));
    else
        error_at(checker, span, "`%s` is not public, so it cannot be used outside its package", what);
}

void consider_members(Checker *checker, ClassSymbol *symbol, bool methods, Spelling *spelling) {
    FOR_EACH (ancestor, class_ancestry(symbol)) {
        effort_spend(checker,
                     EFFORT_OF_SPELLING * (long)(methods ? ancestor->methods.count : ancestor->fields.count));
        if (methods)
            FOR_EACH (method, ancestor->methods) {
                if (!is_hidden(checker, ancestor, method->modifiers))
                    spelling_consider(spelling, method->name->text);
            }
        else
            FOR_EACH (field, ancestor->fields) {
                if (!is_hidden(checker, ancestor, field->modifiers))
                    spelling_consider(spelling, field->name->text);
            }
    }
}
