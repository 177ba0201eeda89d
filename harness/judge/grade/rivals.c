/* A worker grades one choice of a student's files and classes, and lists the rivals: others that could have
 * been the answer. If the submission lost marks, each rival is run in its turn. One that does better is never
 * simply given its score, or handing in many versions would pay. A person decides which was meant. */
#include "harness/judge/grade/rivals.h"

enum { MOST_RIVALS = 16 };

static SourceFileList with_spares(Arena *arena, const Submission *submission) {
    SourceFileList all = {0};
    FOR_EACH (file, submission->files) PUSH(arena, all, file);
    FOR_EACH (spare, submission->spares) PUSH(arena, all, spare);
    return all;
}

static bool fills_gap(const Outcome *outcome, int file) {
    FOR_EACH (rival, outcome->rivals)
        if (rival.fills_gap && rival.origin.file == file) return true;
    return false;
}

bool adopt_spares(Arena *arena, Submission *submission, const Outcome *outcome) {
    if (!submission->spares.count) return false;
    SourceFileList all = with_spares(arena, submission), files = {0}, spares = {0};
    for (int file = 0; file < all.count; file++)
        PUSH(arena, *(file < submission->files.count || fills_gap(outcome, file) ? &files : &spares),
             all.items[file]);
    bool has_adopted = files.count > submission->files.count;
    submission->files = files;
    submission->spares = spares;
    return has_adopted;
}

static bool does_better(RivalResult rival, const Report *report) {
    return rival.has_score && rival.score > report->score;
}

/* A submission that has passed so far may still lose marks in the search of an `@Explore`. */
bool has_rival_to_try(const Suite *suite, const Run *run, const Report *report, RivalResultList tried) {
    return tried.count < run->outcome.rivals.count && tried.count < MOST_RIVALS && has_score(report) &&
           (report->status != STATUS_PASSED || suite->has_searches) &&
           !(tried.count && does_better(LAST(tried), report));
}

static const char *name_of_rival(const Run *tried, Rival rival) {
    const char *file = (unsigned)rival.origin.file < (unsigned)tried->files.count
                           ? tried->files.items[rival.origin.file].name
                           : "another file";
    const TextList partners = tried->outcome.partners;
    return (unsigned)rival.owner < (unsigned)partners.count && partners.items[rival.owner]
               ? arena_format(tried->arena, "the class %s in %s", partners.items[rival.owner], file)
               : file;
}

RivalResult judge_rival(const Suite *suite, const Submission *submission, Run *run, int index,
                        Outcome outcome) {
    Run tried;
    run_open(&tried, run->arena, with_spares(run->arena, submission), outcome, suite->sent_case_count);
    Report report = judge(suite, &tried, submission->name);
    if (report.shortage) run->outcome.shortage = report.shortage;
    return (RivalResult){name_of_rival(&tried, run->outcome.rivals.items[index]), report.score,
                         has_score(&report), report.is_slow};
}

static const char *doubt_from(const Run *run, const Report *report, RivalResult rival, int index) {
    if (does_better(rival, report))
        return arena_format(run->arena, "%s does better than the code that was taken for the answer",
                            rival.name);
    if (!report->score && (!rival.has_score || (rival.is_slow && !report->is_slow)))
        return arena_format(run->arena, "%s may be the answer that is meant, and assay cannot judge it",
                            rival.name);
    if (index + 1 == MOST_RIVALS && run->outcome.rivals.count > MOST_RIVALS)
        return arena_format(run->arena, "more than %d other files or classes could be the answer",
                            MOST_RIVALS);
    return NULL;
}

void weigh_rivals(Run *run, Report *report, RivalResultList tried) {
    for (int index = 0; index < tried.count && has_score(report) && report->status != STATUS_PASSED;
         index++) {
        const char *doubt = doubt_from(run, report, tried.items[index], index);
        if (doubt)
            report_give_up(run, report, STATUS_UNSUPPORTED,
                           run_location(run, run->outcome.rivals.items[index].origin, 0), doubt);
    }
}

void name_passed_over(Arena *arena, const Submission *submission, Report *report) {
    FOR_EACH (name, submission->passed_over) PUSH(arena, report->left_out, name);
}
