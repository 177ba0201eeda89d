/* A Subject is one program on its way through the worker. This starts it by parsing and checking its files,
 * turns diagnostics into the findings of its outcome, and adds that outcome to the worker's answer. It also
 * describes the program's sites, so that the judge can turn the numbers in a child's record into places in
 * the source. */
#include "harness/worker/subject/subject.h"

#include "harness/worker/subject/provided.h"
#include "translate/check/stubs.h"
#include "translate/emit/library.h"
#include "translate/ir/layout.h"

#include <ctype.h>

/* An answer is sent when it grows past this, so that a batch of large records is never held at once. */
enum { LARGEST_HELD_ANSWER = 1 << 20 };

Origin subject_origin(const Subject *subject, const Source *source, Span span) {
    int file = subject->sources.count - 1;
    while (file >= 0 && subject->sources.items[file] != source) file--;
    for (int index = 0; index < subject->junit_sources.count && file < 0; index++)
        if (subject->junit_sources.items[index] == source)
            return (Origin){subject->junit_places.count ? subject->junit_places.items[index]
                                                        : junit_file_of(index),
                            span};
    return (Origin){file, span};
}

void subject_fail(Subject *subject, Status status, Origin origin, const char *message) {
    subject->outcome.status = status;
    PUSH(subject->arena, subject->outcome.findings, ((Finding){.origin = origin, .message = message}));
}

Finding subject_finding(const Subject *subject, const Diagnostic *diagnostic) {
    const ProvidedFile *file = provided_file_of(&subject->worker->universe, diagnostic->source);
    return (Finding){subject_origin(subject, diagnostic->source, diagnostic->span), diagnostic->message,
                     diagnostic->hint,
                     file ? (SourceFile){file->name, {file->text, (size_t)file->size}} : (SourceFile){0}};
}

void subject_add_finding(Subject *subject, const Diagnostic *diagnostic) {
    Finding added = subject_finding(subject, diagnostic);
    FOR_EACH (finding, subject->outcome.findings)
        if (memcmp(&finding.origin, &added.origin, sizeof added.origin) == 0) return;
    PUSH(subject->arena, subject->outcome.findings, added);
}

void subject_fail_for(Subject *subject, const Diagnostic *diagnostic) {
    subject->outcome.status =
        diagnostic->severity == SEVERITY_UNSUPPORTED ? STATUS_UNSUPPORTED : STATUS_COMPILE_ERROR;
    PUSH(subject->arena, subject->outcome.findings, subject_finding(subject, diagnostic));
}

void subject_take_diagnostics(Subject *subject) {
    Diagnostics *diagnostics = &subject->program->diagnostics;
    diagnostics_settle(diagnostics);
    FOR_EACH (diagnostic, diagnostics->all) {
        excuse_document(subject, diagnostic);
        subject_fail_for(subject, diagnostic);
    }
    diagnostics->all.count = 0;
}

static void add_sources(Subject *subject, SourceFileList files) {
    FOR_EACH (file, files)
        PUSH(subject->arena, subject->sources,
             source_new(subject->arena, file.name, file.text.bytes, (int)file.text.size));
}

static size_t shared_path_of(SourceList sources) {
    const char *first = sources.count ? sources.items[0]->name : "";
    size_t length = (size_t)(path_base(first) - first);
    FOR_EACH (source, sources)
        while (length && (first[length - 1] != '/' || strncmp(first, source->name, length) != 0)) length--;
    return length;
}

static SourceList java_sources(const Subject *subject) {
    return (SourceList){subject->sources.items, subject->assignment->files.count, 0};
}

static void check_with_stubs(Subject *subject) {
    subject->outcome = (Outcome){0};
    subject->translation.program = subject->program =
        (subject->forgives_methods ? program_of_what_compiles : program_with_stubs)(
            &subject->worker->universe, subject->arena, java_sources(subject));
    subject_take_diagnostics(subject);
}

/* The first program that comes after the provided files is the reference. */
static void meet_provided(Subject *subject) {
    if (subject->worker->provided.is_surveyed)
        set_aside_copies(subject);
    else
        survey_provided(subject);
}

static bool has_fault_in_provided(const Subject *subject) {
    FOR_EACH (finding, subject->outcome.findings)
        if (finding.provided.name) return true;
    return false;
}

/* `meet_tests` deals with JUnit files, if it is not NULL. */
static void start(Subject *subject, Worker *worker, const Assignment *assignment,
                  void (*meet_tests)(Subject *)) {
    Program *program = program_new(&worker->universe, &worker->arena);
    *subject = (Subject){
        .worker = worker,
        .arena = &worker->arena,
        .suite = &worker->suite,
        .assignment = assignment,
        .program = program,
        .translation = {.program = program, .checks_assertions = true, .traces = library_is_traced}};
    add_sources(subject, assignment->files);
    add_sources(subject, assignment->spares);
    subject->shared_path = shared_path_of(subject->sources);
    if (meet_tests) meet_tests(subject);
    if (worker->universe.provided) meet_provided(subject);
    if (!is_sound(subject)) return;
    FOR_EACH (source, java_sources(subject)) program_add_file(program, source);
    if (!program_check(program)) subject_take_diagnostics(subject);
    if (has_fault_in_provided(subject) && !program->is_refused) check_with_stubs(subject);
}

void subject_start_strictly(Subject *subject, Worker *worker, const Assignment *assignment) {
    start(subject, worker, assignment, NULL);
}

void subject_start_for_grading(Subject *subject, Worker *worker, const Assignment *assignment) {
    start(subject, worker, assignment, use_junit_files);
}

void subject_add_stubs(Subject *subject) {
    if (subject_wants_stubs(subject) && !subject->program->is_refused) check_with_stubs(subject);
}

/* Javadoc's tags start with a small letter, and a suite's annotations with a capital. */
static bool is_annotated(const File *file, const Member *member) {
    Span comments = comments_before(file, member);
    for (const char *at = file->source->text + comments.start; at < file->source->text + comments.end; at++)
        if (at[0] == '@' && isupper((unsigned char)at[1])) return true;
    return false;
}

/* The tests of a method that was taken out would be read as those of the next one. */
void subject_start(Subject *subject, Worker *worker, const Assignment *assignment) {
    start(subject, worker, assignment, take_junit_files);
    subject_add_stubs(subject);
    if (!subject->program->stubs || !is_sound(subject)) return;
    FOR_EACH (symbol, subject->program->classes)
        if (symbol->node)
            FOR_EACH (member, symbol->node->missing_members)
                if (is_annotated(symbol->file, member)) subject_fail_for(subject, member->missing);
}

void subject_apply_options(Subject *subject, const Request *request) {
    Translation *translation = &subject->translation;
    translation->hooks = request->sites;
    translation->stops_at_overflow = request->stops_at_overflow;
    if (request->follows_path && is_sound(subject))
        translation->followed =
            request->followed ? choose_method(subject, request->followed) : subject->entries[0].method;
}

static const char *method_name(const Method *method) {
    return method->kind == METHOD_CONSTRUCTOR ? "<init>"
           : method->kind == METHOD_LAMBDA    ? "lambda"
                                              : method->name->text;
}

static const ClassSymbol *host_of(const Method *method) {
    return method->owner->is_lambda ? method->owner->outer : method->owner;
}

static int add_text(Subject *subject, const char *text) {
    if (text) PUSH(subject->arena, subject->outcome.texts, text);
    return text ? subject->outcome.texts.count - 1 : -1;
}

/* An anonymous class goes by what it is made from. */
static const char *created_name(const ClassSymbol *symbol) {
    return is_jdk(symbol->file) ? symbol->binary_name : describe_class(symbol);
}

void subject_describe_sites(Subject *subject, bool with_null_messages) {
    int count = subject->translation.sites.count, method = -1;
    SiteRecord *records = NEW_ARRAY(subject->arena, SiteRecord, count);
    for (int index = 1; index < count; index++) {
        const Site *site = &subject->translation.sites.items[index];
        if (site->method != site[-1].method) {
            Buffer name = {.arena = subject->arena};
            buffer_add(&name, host_of(site->method)->binary_name);
            buffer_add_char(&name, '.');
            buffer_add(&name, method_name(site->method));
            method = add_text(subject, buffer_text(&name));
        }
        const char *detail = site->created        ? created_name(site->created)
                             : site->ban          ? site->ban
                             : with_null_messages ? site_null_message(subject->arena, site)
                                                  : NULL;
        records[index] = (SiteRecord){site->kind,
                                      subject_origin(subject, site->source, site->span),
                                      method,
                                      add_text(subject, detail),
                                      site->created ? layout_model_size(site->created) : 0,
                                      site->outcome};
    }
    subject->outcome.sites = (Bytes){(const char *)records, (size_t)count * sizeof *records};
}

bool is_among_sources(SourceList sources, const Source *source) {
    FOR_EACH (each, sources)
        if (each == source) return true;
    return false;
}

const bool *subject_own_sites(Subject *subject) {
    int count = subject->translation.sites.count;
    bool *is_own = NEW_ARRAY(&subject->worker->shared, bool, count + 1);
    for (int index = 1; index < count; index++) {
        const Site *site = &subject->translation.sites.items[index];
        is_own[index] = site->source == site[-1].source ? is_own[index - 1]
                                                        : is_among_sources(subject->sources, site->source);
    }
    return is_own;
}

const SiteInfo *subject_site_infos(Subject *subject) {
    int count = subject->translation.sites.count;
    Arena *shared = &subject->worker->shared;
    SiteInfo *infos = NEW_ARRAY(shared, SiteInfo, count + 1);
    for (int index = 1; index < count; index++) {
        const Site *site = &subject->translation.sites.items[index];
        infos[index] = site->method == site[-1].method
                           ? infos[index - 1]
                           : (SiteInfo){.class_name = arena_text(shared, host_of(site->method)->binary_name),
                                        .method_name = arena_text(shared, method_name(site->method)),
                                        .file_name = arena_text(shared, path_base(site->source->name))};
        infos[index].null_message = arena_text(shared, site_null_message(subject->arena, site));
        infos[index].line = source_place(site->source, site->span.start).line;
        infos[index].calls_constructor = site->kind == SITE_CONSTRUCTOR_CALL;
    }
    return infos;
}

void subject_answer(Subject *subject) {
    Worker *worker = subject->worker;
    if (subject->keeps_outcome) return;
    if (subject->program && (subject->worker->universe.provided || subject->copies.count))
        name_classes(subject);
    if (subject->has_surveyed) subject->outcome.survey = finish_survey(subject);
    wire_outcome(&(Wire){.output = &worker->answer}, &subject->outcome);
    if (worker->answer.size > LARGEST_HELD_ANSWER) worker_flush(worker);
}
