/* Finds what a submission offers for each of the suite's methods and classes. Only a method's name and
 * parameter types must agree: not the file, the class, the package, the visibility or `static`. */
#include "harness/worker/worker.h"

static bool is_named_class(const ClassSymbol *symbol) { return !symbol->is_local && symbol->name; }

TypeKey type_key(Checker *checker, Type *type, ClassList own_classes) {
    TypeKey key = {.own_class = -1};
    for (type = type_erasure(checker, type); type->kind == TYPE_ARRAY; type = type->element) key.dimensions++;
    key.name = is_primitive(type) ? primitive_info[type->primitive].keyword : type->symbol->binary_name;
    for (int index = 0; index < own_classes.count; index++)
        if (own_classes.items[index] == type->symbol && type->symbol) key.own_class = index;
    return key;
}

static bool is_same_but_for_spaces(const char *first, const char *second) {
    for (;; first++, second++) {
        first += strspn(first, " ");
        second += strspn(second, " ");
        if (*first != *second || !*first) return *first == *second;
    }
}

bool filter_picks(const char *filter, const Method *method) {
    if (!filter) return true;
    const char *bracket = strchrnul(filter, '('), *dot = memrchr(filter, '.', (size_t)(bracket - filter)),
               *owner = describe_class(method->owner);
    if (dot && (strlen(owner) != (size_t)(dot - filter) || strncmp(owner, filter, strlen(owner)) != 0))
        return false;
    const char *name = dot ? dot + 1 : filter;
    if (!*bracket) return name_is(method->name, name);
    Checker checker = checker_for_class(method->owner);
    return is_same_but_for_spaces(name, describe_method(&checker, (Method *)method));
}

/* JLS 12.1.4. */
bool is_main_method(Method *method) {
    if (!name_is(method->name, "main") || method_resolve(method)->result != TYPE_OF(VOID) ||
        method->modifiers & (MODIFIER_PRIVATE | MODIFIER_ABSTRACT))
        return false;
    const Type *words = method->parameters.count == 1 ? method->parameters.items[0] : NULL;
    return words ? words->kind == TYPE_ARRAY && type_is_known(words->element, KNOWN_STRING)
                 : !method->parameters.count;
}

static ClassList all_partners(const Subject *subject) {
    return (ClassList){subject->partners, subject->suite->classes.count, 0};
}

static bool is_paired(const Subject *subject, const ClassSymbol *symbol) {
    FOR_EACH (partner, all_partners(subject))
        if (partner == symbol) return true;
    return false;
}

static const MemberEntry *member_named(Subject *subject, ClassSymbol *symbol, const char *name) {
    FOR_EACH (ancestor, class_ancestry(symbol)) {
        const MemberEntry *entry =
            ancestor->file->is_library
                ? NULL
                : class_entry(ancestor, name_of(&subject->worker->universe.names, name));
        if (entry) return entry;
    }
    return NULL;
}

/* How well a class would do for one of the reference's: by having its methods, or all of its fields. */
static int resemblance(Subject *subject, ClassSymbol *symbol, const ReferenceClass *wanted) {
    int methods = 0, fields = 0;
    FOR_EACH (name, wanted->methods)
        methods += member_named(subject, symbol, name) && member_named(subject, symbol, name)->methods;
    FOR_EACH (name, wanted->fields)
        fields += member_named(subject, symbol, name) && member_named(subject, symbol, name)->field;
    return 4 * methods + 2 * (fields && fields == wanted->fields.count) +
           (methods && !(symbol->modifiers & MODIFIER_ABSTRACT));
}

static void pair_class(Subject *subject, int index, bool by_name) {
    const ReferenceClass *wanted = &subject->suite->classes.items[index];
    ClassSymbol *found = NULL;
    int best = 0;
    FOR_EACH (symbol, subject->program->classes) {
        if (!is_named_class(symbol) || (!by_name && is_paired(subject, symbol))) continue;
        int score = by_name ? name_is(symbol->name, wanted->name) : resemblance(subject, symbol, wanted);
        if (score >= best) found = score > best ? symbol : NULL;
        if (score > best) best = score;
    }
    subject->partners[index] = found;
}

/* The classes of a reference that is run as its own alternative pair with themselves, but for the one
 * replaced. */
static void pair_with_itself(Subject *subject, const Alternative *alternative) {
    int index = 0;
    FOR_EACH (symbol, subject->program->classes)
        if (!symbol->is_local) subject->partners[index++] = symbol;
    if (alternative->method >= 0 || alternative->target < 0) return;
    subject->partners[alternative->target] = subject->partners[alternative->owner];
    subject->partners[alternative->owner] = NULL;
}

static const Alternative *alternative_of(const Subject *subject) {
    return subject->assignment->alternative
               ? &subject->suite->alternatives.items[subject->assignment->alternative - 1]
               : NULL;
}

static void pair_classes(Subject *subject) {
    if (alternative_of(subject))
        pair_with_itself(subject, alternative_of(subject));
    else
        for (int by_name = 1; by_name >= 0; by_name--)
            for (int index = 0; index < subject->suite->classes.count; index++)
                if (!subject->partners[index] && subject->suite->classes.items[index].name[0])
                    pair_class(subject, index, by_name);
}

/* A class of the reference that has no partner yet can take whichever free class stands in its place. */
static bool type_matches(Subject *subject, Type *type, TypeKey wanted, bool pairs) {
    Checker checker = checker_for_file(subject->program->files.items[0]);
    TypeKey key = type_key(&checker, type, all_partners(subject));
    if (key.dimensions != wanted.dimensions) return false;
    for (type = type_erasure(&checker, type); type->kind == TYPE_ARRAY;) type = type->element;
    bool is_own = type->symbol && !type->symbol->file->is_library;
    if (wanted.own_class < 0) return !is_own && strcmp(key.name, wanted.name) == 0;
    if (subject->partners[wanted.own_class] || key.own_class >= 0 || !is_own)
        return key.own_class == wanted.own_class;
    if (pairs) subject->partners[wanted.own_class] = type->symbol;
    return true;
}

static bool method_matches(Subject *subject, Method *method, const TestedMethod *wanted, bool pairs) {
    if (method->modifiers & MODIFIER_ABSTRACT) return false;
    if (wanted->is_main) return is_main_method(method);
    bool matches = method_resolve(method)->parameters.count == wanted->parameters.count;
    for (int index = 0; matches && index < wanted->parameters.count; index++)
        matches =
            type_matches(subject, method->parameters.items[index], wanted->parameters.items[index], pairs);
    if (matches && pairs) type_matches(subject, method->result, wanted->result, true);
    return matches;
}

static Method *method_in(Subject *subject, ClassSymbol *symbol, const TestedMethod *wanted) {
    const MemberEntry *entry = class_entry(symbol, name_of(&subject->worker->universe.names, wanted->name));
    Method *found = NULL;
    for (Method *method = entry ? entry->methods : NULL; method; method = method->next_overload)
        if (method_matches(subject, method, wanted, false) &&
            (!found || method->parameters.count > found->parameters.count))
            found = method;
    return found;
}

static Origin origin_of(const Subject *subject, const Method *method) {
    return subject_origin(subject, method->owner->file->source, method->member->name_span);
}

/* Why a method with the wanted name and parameters is still not the one, or NULL. */
static const char *why_not_callable(const Method *method, const TestedMethod *wanted) {
    if (method->modifiers & MODIFIER_ABSTRACT) return "is abstract, and no class gives it a body";
    if (!wanted->is_main) return NULL;
    return method->result != TYPE_OF(VOID)        ? "must be void to start a program"
           : method->modifiers & MODIFIER_PRIVATE ? "cannot start a program, since it is private"
                                                  : NULL;
}

static Binding missing_method(Subject *subject, const TestedMethod *wanted) {
    Spelling spelling = {.typed = wanted->name};
    Method *nearest = NULL;
    FOR_EACH (symbol, subject->program->classes)
        if (is_named_class(symbol))
            FOR_EACH (method, symbol->methods) {
                if (nearest && name_is(nearest->name, wanted->name)) break;
                bool is_near =
                    name_is(method->name, wanted->name) || spelling_consider(&spelling, method->name->text);
                if (is_near || (!nearest && method_matches(subject, method, wanted, false) &&
                                !method->member->is_generated))
                    nearest = method;
            }
    if (!nearest)
        return (Binding){.problem = arena_format(subject->arena, "there is no method %s", wanted->signature)};
    Checker checker = checker_for_class(nearest->owner);
    const char *signature = describe_method(&checker, nearest);
    bool is_same =
        wanted->is_main ? name_is(nearest->name, "main") : strcmp(signature, wanted->signature) == 0;
    const char *reason = is_same ? why_not_callable(method_resolve(nearest), wanted) : NULL;
    return (Binding){.origin = origin_of(subject, nearest),
                     .problem = reason
                                    ? arena_format(subject->arena, "%s %s", signature, reason)
                                    : arena_format(subject->arena, "there is no method %s; the nearest is %s",
                                                   wanted->signature, signature)};
}

const char *match_entry(Subject *subject, Method *method, ClassSymbol *owner, EntryRequest *entry) {
    *entry = (EntryRequest){.owner = owner, .method = method};
    if (is_static(method->modifiers)) return NULL;
    FOR_EACH (constructor, owner->constructors)
        if (!method_resolve(constructor)->parameters.count) entry->constructor = constructor;
    if (entry->constructor && !(owner->modifiers & MODIFIER_ABSTRACT) && !owner->has_outer_instance &&
        owner->kind != CLASS_KIND_ENUM)
        return NULL;
    *entry = (EntryRequest){0};
    return arena_format(subject->arena,
                        "%s is not static, and no %s can be made with `new %s()` to call it on",
                        method->name->text, describe_class(owner), describe_class(owner));
}

/* The class that is named as in the reference may have the method by inheritance. */
static Method *method_of_namesake(Subject *subject, const TestedMethod *wanted) {
    ClassSymbol *namesake = subject->partners[wanted->owner];
    if (namesake && (alternative_of(subject) ||
                     name_is(namesake->name, subject->suite->classes.items[wanted->owner].name)))
        FOR_EACH (ancestor, class_ancestry(namesake)) {
            Method *method = ancestor->file->is_library ? NULL : method_in(subject, ancestor, wanted);
            if (method) return method;
        }
    return NULL;
}

/* The first class's method. If a second class has it too, that one is the `rival`. */
static Method *first_method(Subject *subject, const TestedMethod *wanted, Method **rival) {
    Method *found = NULL;
    FOR_EACH (symbol, subject->program->classes) {
        Method *method = is_named_class(symbol) ? method_in(subject, symbol, wanted) : NULL;
        if (method && !*rival) *(found ? rival : &found) = method;
    }
    return found;
}

static Binding undecided(Origin origin, const char *problem) {
    return (Binding){.origin = origin, .problem = problem, .is_unsupported = true};
}

static Origin origin_of_class(const Subject *subject, const ClassSymbol *symbol) {
    return subject_origin(subject, symbol->file->source, symbol->node->name_span);
}

/* A class of the reference stays without a partner when none resembles it, but also when two do so equally.
 */
static Binding rival_classes(Subject *subject, int index) {
    const ReferenceClass *wanted = &subject->suite->classes.items[index];
    ClassSymbol *found = NULL;
    int best = 0;
    Binding rivalry = {0};
    FOR_EACH (symbol, subject->program->classes) {
        int score =
            is_named_class(symbol) && !is_paired(subject, symbol) ? resemblance(subject, symbol, wanted) : 0;
        if (score && score == best)
            rivalry = undecided(origin_of_class(subject, symbol),
                                arena_format(subject->arena,
                                             "both %s and %s could stand for %s, and neither has that name",
                                             describe_class(found), describe_class(symbol), wanted->name));
        if (score <= best) continue;
        found = symbol;
        best = score;
        rivalry = (Binding){0};
    }
    return rivalry;
}

Binding match_obstacle(Subject *subject, int index, bool is_created) {
    ClassSymbol *partner = subject->partners[index];
    if (!partner) return rival_classes(subject, index);
    const char *reason =
        partner->has_outer_instance
            ? (partner->outer->is_implicit ? "it stands beside a bare `main`, which makes it an inner class"
                                           : "it is an inner class that is not static")
        : is_interface(partner)                  ? "it is an interface"
        : partner->modifiers & MODIFIER_ABSTRACT ? "it is abstract"
                                                 : NULL;
    if (!reason || !is_created) return (Binding){0};
    return undecided(origin_of_class(subject, partner),
                     arena_format(subject->arena, "the test cannot make an object of %s, since %s",
                                  describe_class(partner), reason));
}

static Binding match_class(Subject *subject, const TestedMethod *wanted, EntryRequest *entry) {
    entry->owner = subject->partners[wanted->owner];
    if (entry->owner) return (Binding){.origin = origin_of_class(subject, entry->owner)};
    Binding rivalry = rival_classes(subject, wanted->owner);
    if (rivalry.problem) return rivalry;
    return (Binding){.problem = arena_format(subject->arena,
                                             "there is no class %s, and no one class has its methods",
                                             subject->suite->classes.items[wanted->owner].name)};
}

/* The class whose object an instance method is called on: `owner` itself or, if that is abstract, its only
 * heir. */
static ClassSymbol *receiver_class(Subject *subject, ClassSymbol *owner) {
    ClassSymbol *heir = NULL;
    if (owner->modifiers & MODIFIER_ABSTRACT)
        FOR_EACH (symbol, subject->program->classes) {
            if (!is_named_class(symbol) || symbol->modifiers & MODIFIER_ABSTRACT ||
                !is_subclass(symbol, owner))
                continue;
            if (heir) return owner;
            heir = symbol;
        }
    return heir ? heir : owner;
}

static Binding bind_method(Subject *subject, Method *method, ClassSymbol *owner, EntryRequest *entry) {
    ClassSymbol *receiver = is_static(method->modifiers) ? owner : receiver_class(subject, owner);
    Checker checker = checker_for_class(receiver);
    Method *inherited = receiver == owner ? method : method_implementation(&checker, receiver, method);
    /* The method is there and may be right, so having no object to call it on is no reason for a zero. */
    const char *problem = inherited == method ? match_entry(subject, method, receiver, entry)
                                              : match_entry(subject, method, owner, entry);
    return (Binding){
        .origin = origin_of(subject, method), .problem = problem, .is_unsupported = problem != NULL};
}

static Binding match_method(Subject *subject, const TestedMethod *wanted, EntryRequest *entry) {
    Method *method = method_of_namesake(subject, wanted), *rival = NULL;
    ClassSymbol *owner = subject->partners[wanted->owner];
    if (!method) method = first_method(subject, wanted, &rival);
    if (!method) return missing_method(subject, wanted);
    if (rival)
        return undecided(origin_of(subject, rival),
                         arena_format(subject->arena, "both %s and %s have %s, and neither is named %s",
                                      describe_class(method->owner), describe_class(rival->owner),
                                      wanted->signature, subject->suite->classes.items[wanted->owner].name));
    if (!owner || !is_subclass(owner, method->owner)) owner = method->owner;
    if (!subject->partners[wanted->owner] && !is_paired(subject, owner))
        subject->partners[wanted->owner] = owner;
    if (!method_matches(subject, method, wanted, true)) return missing_method(subject, wanted);
    return bind_method(subject, method, owner, entry);
}

static bool is_suite_class(const Subject *subject, const Name *name) {
    FOR_EACH (each, subject->suite->classes)
        if (name_is(name, each.name)) return true;
    return false;
}

/* A test's `Arrays` is the library's, even beside a submission's class of that name. */
static void keep_library_names(Subject *subject) {
    FOR_EACH (symbol, subject->program->classes) {
        ClassSymbol *hidden = is_named_class(symbol) && !is_suite_class(subject, symbol->name)
                                  ? library_class(&subject->worker->universe, symbol->name->text)
                                  : NULL;
        if (hidden) PUSH(subject->arena, subject->program->aliases, ((Alias){symbol->name, hidden}));
    }
}

void match_suite(Subject *subject) {
    const SuitePlan *suite = subject->suite;
    Binding *bindings = NEW_ARRAY(subject->arena, Binding, suite->methods.count);
    subject->partners = NEW_ARRAY(subject->arena, ClassSymbol *, suite->classes.count);
    subject->entries = NEW_ARRAY(subject->arena, EntryRequest, suite->methods.count);
    pair_classes(subject);
    const Alternative *alternative = alternative_of(subject);
    for (int index = 0; index < suite->methods.count; index++) {
        TestedMethod wanted = suite->methods.items[index];
        if (alternative && alternative->method == index) {
            wanted.name = alternative->name;
            wanted.owner = alternative->owner;
        }
        if (wanted.name) bindings[index] = match_method(subject, &wanted, &subject->entries[index]);
    }
    for (int index = 0; index < suite->methods.count; index++)
        if (!suite->methods.items[index].name)
            bindings[index] = match_class(subject, &suite->methods.items[index], &subject->entries[index]);
    for (int index = 0; index < suite->cases.count; index++)
        PUSH(subject->arena, subject->outcome.bindings, bindings[suite->cases.items[index].method]);
    for (int index = 0; index < suite->classes.count; index++) {
        ClassSymbol *partner = subject->partners[index];
        PUSH(subject->arena, subject->outcome.partners, partner ? partner->name->text : NULL);
        if (partner)
            PUSH(subject->arena, subject->program->aliases,
                 ((Alias){name_of(&subject->worker->universe.names, suite->classes.items[index].name),
                          partner}));
    }
    if (!alternative) keep_library_names(subject);
}
