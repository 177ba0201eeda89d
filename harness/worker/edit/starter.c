/* This checks that a method may be a duel's secret, and writes the starter code for it, which is an empty
 * method with the same signature. Players see the class of what the secret returns or throws, so none of
 * those may be the secret's own. The signature is therefore limited to plain values and the JDK's collections
 * of them. */
#include "harness/worker/edit/complete.h"

#include "translate/check/completion.h"

static bool extends(Checker *checker, ClassSymbol *symbol, const char *name) {
    return is_subclass(symbol, library_class(checker->universe, name));
}

static bool is_container(Checker *checker, ClassSymbol *symbol) {
    return extends(checker, symbol, "Collection") || extends(checker, symbol, "Map");
}

static bool is_plain(Checker *checker, Type *type) {
    if (type->kind == TYPE_ARRAY) return is_plain(checker, type->element);
    if (is_primitive(type) || type_is_known(type, KNOWN_STRING)) return true;
    if (type->kind != TYPE_CLASS) return false;
    if (type_unboxed(type) != PRIMITIVE_NONE) return true;
    FOR_EACH (argument, type->arguments)
        if (!is_plain(checker, argument)) return false;
    return type->arguments.count && is_jdk(type->symbol->file) && is_container(checker, type->symbol);
}

static const char *problem_of_header(Checker *checker, Method *method) {
    if (!method->parameters.count) return "the method of a duel needs a parameter";
    Type *odd = is_plain(checker, method->result) ? NULL : method->result;
    FOR_EACH (parameter, method->parameters)
        if (!is_plain(checker, parameter)) odd = parameter;
    return odd ? arena_format(
                     checker->arena,
                     "a duel cannot take or give `%s`, only primitives, their boxes, `String`, and arrays, "
                     "lists, sets and maps of those",
                     describe(checker, odd))
               : NULL;
}

static void check_rules(Subject *subject, Checker *checker, Method *method) {
    const char *problem = problem_of_header(checker, method);
    if (problem)
        subject_fail(subject, STATUS_FAILED,
                     subject_origin(subject, checker->file->source, method->member->name_span), problem);
    FOR_EACH (symbol, subject->program->classes)
        if (extends(checker, symbol, "Throwable") || is_container(checker, symbol))
            subject_fail(
                subject, STATUS_FAILED, subject_origin(subject, symbol->file->source, symbol->span),
                "a secret cannot have an exception or a collection class of its own, since players would "
                "see its name");
}

static const char *return_statement(const Type *result) {
    if (result == TYPE_OF(VOID)) return "";
    return !is_primitive(result)        ? "        return null;\n"
           : result == TYPE_OF(BOOLEAN) ? "        return false;\n"
                                        : "        return 0;\n";
}

void serve_starter(Worker *worker, const Request *request) {
    Subject subject;
    subject_start(&subject, worker, &request->assignments.items[0]);
    Method *method = is_sound(&subject) ? choose_method(&subject, request->method_filter) : NULL;
    if (method) {
        Checker checker = checker_for_class(method_resolve(method)->owner);
        check_rules(&subject, &checker, method);
        PUSH(subject.arena, subject.outcome.texts,
             arena_format(subject.arena,
                          "import java.util.*;\n\npublic class Program {\n    public static %s {\n"
                          "        // Write code that does what the secret does.\n%s    }\n}\n",
                          describe_declaration(&checker, method, NULL), return_statement(method->result)));
    }
    subject_answer(&subject);
}
