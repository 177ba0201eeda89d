/* Java, from the lexer to libtcc. */
#include "tests/fuzz/targets/front_end.h"

/* Every method is emitted, called or not. */
static void translate(Subject *subject, unsigned hooks) {
    Unit unit;
    start_unit(subject->worker, &unit);
    subject->translation.hooks = hooks;
    subject->translation.notes_states = hooks != 0;
    unit_begin_program(&unit, &subject->translation);
    FOR_EACH (symbol, subject->program->classes) unit_add_class(&unit, symbol);
    unit_end_program(&unit, "program", (NameList){0});
    Loaded *loaded = loader_load(&unit);
    require(loaded, "libtcc accepts the C of a program that the checker accepts");
    loader_unload(loaded);
    subject_site_infos(subject);
    subject_describe_sites(subject, true);
}

int fuzz_one(const char *input, size_t size) {
    Worker *worker = front_end_start();
    Assignment assignment = {.files = front_end_files(worker, (Bytes){input, size})};
    Subject subject;
    subject_start(&subject, worker, &assignment);
    if (is_sound(&subject)) translate(&subject, size % 2 ? (1U << SITE_KIND_COUNT) - SITES(LOOP) : 0);
    subject_answer(&subject);
    front_end_outcome(worker, assignment.files);
    return 0;
}
