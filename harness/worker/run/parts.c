/* Runs a submission that selection.c has split into several programs, as it must where two questions each
 * have a `class Main`. Each part is loaded and run on its own, but numbers its sites on from those of the
 * part before. So their records can simply be joined, and the judge sees the outcome of one program. */
#include "harness/worker/run/parts.h"

const Subject *part_with_case(const Subject *subject, int index) {
    for (const Subject *part = subject->next_part; part; part = part->next_part)
        if (!part->obstacles[index].problem) return part;
    return subject;
}

static bool tests_class(const Subject *part, int owner) {
    for (int index = 0; index < part->suite->cases.count; index++)
        if (!part->obstacles[index].problem &&
            part->suite->methods.items[part->suite->cases.items[index].method].owner == owner)
            return true;
    return false;
}

/* The judge knows one name for each class of the reference. Returns a class that has two, or NULL. */
static const char *join_partners(Subject *subject, const Subject *part) {
    const char *torn = NULL;
    for (int index = 0; index < subject->suite->classes.count; index++) {
        const char **name = &subject->outcome.partners.items[index],
                   *other = part->outcome.partners.items[index];
        if (!other) continue;
        if (!*name || (tests_class(part, index) && !tests_class(subject, index)))
            *name = other;
        else if (strcmp(*name, other) != 0)
            torn = subject->suite->classes.items[index].name;
    }
    return torn;
}

static void join_outcome(Subject *subject, const Subject *part) {
    Outcome *outcome = &subject->outcome;
    const char *torn = join_partners(subject, part);
    if (part->outcome.status > outcome->status) outcome->status = part->outcome.status;
    FOR_EACH (finding, part->outcome.findings) PUSH(subject->arena, outcome->findings, finding);
    FOR_EACH (rival, part->outcome.rivals) PUSH(subject->arena, outcome->rivals, rival);
    for (int index = 0; index < subject->suite->cases.count; index++) {
        Binding binding = part->outcome.bindings.items[index];
        if (part->obstacles[index].problem) continue;
        outcome->bindings.items[index] =
            torn ? undecided(binding.origin,
                             arena_format(subject->arena,
                                          "the questions each have another class in the place of %s", torn))
                 : binding;
    }
}

void execute_parts(Worker *worker, Subject *subject) {
    Buffer record = {.arena = subject->arena};
    for (Subject *part = subject; part; part = part->next_part) {
        part->keeps_outcome = true;
        part->translation.sites = subject->translation.sites;
        execute(worker, part, 1, (Job){0});
        subject->translation.sites = part->translation.sites;
        if (part->outcome.record.size)
            memcpy(buffer_extend(&record, part->outcome.record.size), part->outcome.record.bytes,
                   part->outcome.record.size);
        if (part != subject) join_outcome(subject, part);
    }
    subject->outcome.record = (Bytes){record.bytes, record.size};
    subject->outcome.texts.count = 0;
    subject_describe_sites(subject, true);
    subject->keeps_outcome = false;
    subject_answer(subject);
    worker_flush(worker);
}
