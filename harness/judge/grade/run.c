/* A Run is a worker's outcome for one program, made ready for judging. This splits the child's record into an
 * observation for each case, and turns site numbers into places in the source. The record cannot be trusted,
 * so every size and index is checked. A bad one marks the run as damaged and gives a harmless value, and a
 * damaged run is reported as an error and not graded. */
#include "harness/judge/grade/run.h"

static bool take_section(Wire *wire, SectionKind *kind, Bytes *section) {
    SectionHeader header;
    if (wire->input.size < sizeof header) return false;
    memcpy(&header, wire_take(wire, sizeof header), sizeof header);
    *section = (Bytes){wire_take(wire, header.size), header.size};
    *kind = header.kind;
    wire->has_failed |= header.kind >= SECTION_KIND_COUNT;
    return !wire->has_failed;
}

bool next_section(Bytes *rest, SectionKind kind, Bytes *section) {
    Wire wire = {.input = *rest};
    for (SectionKind found; take_section(&wire, &found, section);) {
        *rest = wire.input;
        if (found == kind) return true;
    }
    return false;
}

static bool close_observation(Run *run, Observation *observation, Bytes end) {
    if (end.size == sizeof(TestEnd)) memcpy(&observation->end, end.bytes, sizeof(TestEnd));
    observation->is_present = end.size == sizeof(TestEnd) &&
                              (unsigned)observation->end.test < (unsigned)run->case_count &&
                              (unsigned)observation->end.ending < ENDING_COUNT &&
                              (uint64_t)observation->end.steps <= LARGEST_COUNT &&
                              (uint64_t)observation->end.set_up_steps <= LARGEST_COUNT;
    run->is_damaged |= !observation->is_present;
    return observation->is_present;
}

Observation observation_of(Bytes bytes) {
    Wire wire = {.input = bytes};
    Observation observation = {.is_present = true, .end = {.phase = PHASE_CALLING}, .all = bytes};
    Bytes section;
    for (SectionKind kind; take_section(&wire, &kind, &section);)
        if (!observation.sections[kind].bytes) observation.sections[kind] = section;
    return observation;
}

bool take_observation(Run *run, Bytes *rest, Observation *observation) {
    Wire wire = {.input = *rest};
    Bytes section;
    *observation = (Observation){.all = *rest};
    for (SectionKind kind; take_section(&wire, &kind, &section);) {
        if (!observation->sections[kind].bytes) observation->sections[kind] = section;
        if (kind != SECTION_END) continue;
        observation->all.size -= wire.input.size;
        *rest = wire.input;
        return close_observation(run, observation, section);
    }
    run->is_damaged |= rest->size > 0;
    return false;
}

void run_add_record(Run *run, Bytes record) {
    for (Observation each; take_observation(run, &record, &each);) {
        if (each.end.is_replay && !run->replays)
            run->replays = NEW_ARRAY(run->arena, Observation, run->case_count);
        (each.end.is_replay ? run->replays : run->observations)[each.end.test] = each;
    }
}

void run_open(Run *run, Arena *arena, SourceFileList files, Outcome outcome, int case_count) {
    *run = (Run){.arena = arena,
                 .files = files,
                 .sources = NEW_ARRAY(arena, const Source *, files.count),
                 .outcome = outcome,
                 .observations = NEW_ARRAY(arena, Observation, case_count),
                 .case_count = case_count};
    if (outcome.status != STATUS_PASSED || !case_count) return;
    run_add_record(run, outcome.record);
    run->is_damaged |= outcome.bindings.count != case_count;
    for (int index = 0; index < case_count && !run->is_damaged; index++)
        run->is_damaged = !run->observations[index].is_present && !outcome.bindings.items[index].problem;
}

Path path_of(Arena *arena, const Observation *observation) {
    Bytes bytes = observation->sections[SECTION_PATH];
    int count = (int)(bytes.size / sizeof(Waypoint));
    return (Path){
        count ? memcpy(NEW_ARRAY(arena, Waypoint, count), bytes.bytes, (size_t)count * sizeof(Waypoint))
              : NULL,
        count, count};
}

SiteRecord run_site(Run *run, long site) {
    SiteRecord record = {.origin = {.file = -1}, .method = -1, .detail = -1};
    if (site > 0 && site < run_site_count(run))
        memcpy(&record, run->outcome.sites.bytes + (size_t)site * sizeof record, sizeof record);
    else
        run->is_damaged |= site != 0;
    if ((unsigned)record.kind >= SITE_KIND_COUNT) record.kind = SITE_PLAIN;
    return record;
}

const char *run_text(const Run *run, int index) {
    return index >= 0 && index < run->outcome.texts.count ? run->outcome.texts.items[index] : NULL;
}

Location location_in_source(const Source *source, Span span) {
    Place place = source_place(source, span.start);
    return (Location){
        .file = source->name, .line = place.line, .column = place.column, .source = source, .span = span};
}

Location run_location(Run *run, Origin origin, long count) {
    if (origin.file < 0 || origin.file >= run->files.count) return (Location){0};
    const SourceFile *file = &run->files.items[origin.file];
    const Source **source = &run->sources[origin.file];
    if (!*source) *source = source_new(run->arena, file->name, file->text.bytes, (int)file->text.size);
    if (origin.span.start < 0 || origin.span.start > origin.span.end || origin.span.end > (*source)->size)
        origin.span = (Span){0, 0};
    Location location = location_in_source(*source, origin.span);
    location.count = count;
    return location;
}

const Graph *run_graph(Run *run, Bytes bytes, uint32_t root_count) {
    const Graph *graph = graph_read(run->arena, bytes);
    if (graph && graph->root_count == root_count) return graph;
    run->is_damaged = true;
    Graph *nulls = NEW(run->arena, Graph);
    *nulls = (Graph){.root_count = root_count, .roots = NEW_ARRAY(run->arena, Cell, root_count)};
    for (uint32_t index = 0; index < root_count; index++) nulls->roots[index].tag = CELL_NULL;
    return nulls;
}

Problem run_problem(Run *run, const Finding *finding) {
    Problem problem = {run_location(run, finding->origin, 0), finding->message ? finding->message : "",
                       finding->hint};
    if (!finding->provided.name) return problem;
    SourceFile file = finding->provided;
    Run provided = {.arena = run->arena, .files = {&file, 1, 1}, .sources = NEW(run->arena, const Source *)};
    problem.location = run_location(&provided, (Origin){0, finding->origin.span}, 0);
    return problem;
}

Report run_report(Run *run, const char *name) {
    Report report = {.submission = name,
                     .status = run->outcome.status,
                     .shortage = run->outcome.shortage,
                     .file_count = run->files.count,
                     .left_out = run->outcome.left_out};
    FOR_EACH (finding, run->outcome.findings) PUSH(run->arena, report.problems, run_problem(run, &finding));
    return report;
}

void report_give_up(Run *run, Report *report, Status status, Location location, const char *message) {
    report->status = status;
    report->tests.count = report->problems.count = 0;
    report->is_slow = false;
    report->score = 0;
    PUSH(run->arena, report->problems, ((Problem){location, message, NULL}));
}

void report_damage(Run *run, Report *report) {
    report_give_up(run, report, STATUS_ERROR, (Location){0}, RECORD_DAMAGED);
}

void report_shortage(Run *run, Report *report, Shortage shortage) {
    if (!shortage || report->status == STATUS_ERROR) return;
    report_give_up(run, report, STATUS_ERROR, (Location){0}, describe_shortage(run->arena, shortage));
    report->flaws.count = 0;
    report->shortage = shortage;
}
