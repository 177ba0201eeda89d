/* A reference, from its comments to libtcc; then its suite, compiled against a submission. That is the
 * input's last file, and so the reference itself if there is only one. */
#include "harness/judge/explore/datum.h"
#include "harness/worker/suite/reader.h"
#include "tests/fuzz/targets/front_end.h"

/* The worker aborts if libtcc rejects a unit. */
static Outcome ask(Worker *worker, Request request, Assignment assignment) {
    request.assignments.items = &assignment;
    request.assignments.count = 1;
    (request.kind == REQUEST_GRADE ? serve_grade : serve_reference)(worker, &request);
    return front_end_outcome(worker, assignment.files);
}

/* The suite becomes one case, which builds its arguments from a tape, as in a search. */
static void compile_builder(Worker *worker, SuitePlan suite, int test, TapeReader builder,
                            SourceFileList files) {
    TestCase each = suite.cases.items[suite.tests.items[test].first_case];
    each.annotation = builder.annotation;
    each.context = 0;
    suite.cases.items = &each;
    suite.cases.count = 1;
    suite.contexts = (TextList){&builder.context, 1, 1};
    worker->suite = suite;
    ask(worker, (Request){.kind = REQUEST_GRADE}, (Assignment){.files = files});
}

/* One input for each `@Explore`. */
static ChosenInputList choose_inputs(Worker *worker, const SuitePlan *suite, SourceFileList files) {
    ChosenInputList inputs = {0};
    for (int index = 0; index < suite->tests.count; index++) {
        const TestSpecification *test = &suite->tests.items[index];
        if (!test->is_generated) continue;
        compile_builder(worker, *suite, index, test->domain.own_builder, (SourceFileList){files.items, 1, 1});
        compile_builder(worker, *suite, index, test->domain.builder, (SourceFileList){&LAST(files), 1, 1});
        Generator generator = {.domain = &test->domain, .state = files.items[0].text.size};
        const TestedMethod *method = &suite->methods.items[suite->cases.items[test->first_case].method];
        const char *java = datum_java(&worker->arena, generate(&generator, &worker->arena, 2));
        const char *annotation = method->name
                                     ? arena_format(&worker->arena, "@Test(%s)", java)
                                     : arena_format(&worker->arena, "@Scenario(\"calls\") { %s }", java);
        PUSH(&worker->arena, inputs, ((ChosenInput){.test = index, .annotation = annotation}));
    }
    return inputs;
}

int fuzz_one(const char *input, size_t size) {
    Worker *worker = front_end_start();
    SourceFileList files = front_end_files(worker, (Bytes){input, size});
    Assignment reference = {.files = {files.items, 1, 1}};
    Request request = {.kind = REQUEST_REFERENCE};
    Outcome outcome = ask(worker, request, reference);
    if (outcome.status != STATUS_PASSED) return 0;
    request.inputs = choose_inputs(worker, &outcome.suite, files);
    request.has_inputs = request.inputs.count > 0;
    if (request.has_inputs) outcome = ask(worker, request, reference);
    require(outcome.status == STATUS_PASSED, "a generated input is Java that the reference accepts");
    SuitePlan *suite = &worker->suite;
    *suite = outcome.suite;
    while (suite->cases.count && LAST(suite->cases).kind == CASE_EXPECTED_VALUE) suite->cases.count--;
    for (reference.alternative = 1; reference.alternative <= suite->alternatives.count;
         reference.alternative++)
        ask(worker, (Request){.kind = REQUEST_GRADE}, reference);
    suite->alternatives.count = 0;
    ask(worker, (Request){.kind = REQUEST_GRADE}, (Assignment){.files = {&LAST(files), 1, 1}});
    return 0;
}
