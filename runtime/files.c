/* Gives a test its in-memory files, and records those that it has changed. */
#include "runtime/machine.h"

void java_LanguageSupport_putFile(Frame *frame, Ref name, Ref contents);
Ref java_LanguageSupport_changedFiles(Frame *frame);

/* Most tests use no file, and this spares them the library's search for changes. */
void native_Machine_noteFileUse(Frame *frame) {
    (void)frame;
    machine.has_used_files = true;
}

/* Making or deleting a file shows that asking about one was part of the program's own housekeeping. */
void native_Machine_noteFileChange(Frame *frame) {
    (void)frame;
    machine.has_changed_files = true;
}

void native_Machine_noteMissingFile(Frame *frame, Ref name, int was_needed) {
    (void)frame;
    Ref *first = was_needed ? &machine.unopened_file : &machine.absent_file;
    if (!*first && !machine.is_observing) *first = name;
}

Ref native_Machine_providedPath(Frame *frame, int index) {
    const Job *job = machine.job;
    return index < job->provided_file_count ? new_string_from_utf8(frame, job->provided_files[index].name)
                                            : NULL;
}

int native_Machine_providedSize(Frame *frame, int index) {
    (void)frame;
    return (int)machine.job->provided_files[index].size;
}

Ref native_Machine_providedContents(Frame *frame, int index) {
    const InputFile *file = &machine.job->provided_files[index];
    return rt_new_filled_array(frame, 0, &class_byte, (int)file->size, file->contents);
}

/* ---- How the data files are used: see secrets.c in the judge */

static struct {
    int count;
    unsigned char uses[MOST_PROVIDED_FILES];
} used_data;

/* Where a student's tests are run on the solution, all that happens is the student's doing. */
static bool is_called_by_submission(const Frame *frame) {
    bool is_own = machine.job->hides_workings;
    while (frame > machine.frames && !is_own) is_own = machine.job->own_sites[*--frame];
    return is_own;
}

static void note_use(int index, DataUse use) {
    used_data.uses[index] |= use;
    if (index >= used_data.count) used_data.count = index + 1;
}

void native_Machine_noteProvidedFound(Frame *frame, int index) {
    if (is_called_by_submission(frame)) note_use(index, DATA_FOUND_BY_SUBMISSION);
}

void native_Machine_noteProvidedRead(Frame *frame, int index) {
    note_use(index, DATA_READ);
    if (used_data.uses[index] == (DATA_READ | DATA_FOUND_BY_SUBMISSION) && is_called_by_submission(frame))
        note_use(index, DATA_READ_BY_SUBMISSION);
}

void files_report_data(void) {
    if (!used_data.count) return;
    size_t section = section_open(SECTION_DATA_USED);
    record_bytes(used_data.uses, (size_t)used_data.count);
    section_close(section);
}

void files_forget_data(void) {
    if (!used_data.count) return;
    memset(used_data.uses, 0, (size_t)used_data.count);
    used_data.count = 0;
}

/* ---- A test's own files */

void files_report_missing(void) {
    Ref name =
        machine.unopened_file || machine.has_changed_files ? machine.unopened_file : machine.absent_file;
    if (!name) return;
    size_t section = section_open(SECTION_MISSING_FILE);
    record_chars(string_chars(name));
    section_close(section);
}

void files_start(void) {
    machine.has_used_files = machine.has_changed_files = false;
    machine.unopened_file = machine.absent_file = NULL;
}

void files_give(const Test *test) {
    for (const InputFile *file = test->files; file != test->files + test->file_count; file++) {
        Ref name = new_string_from_utf8(machine.frames, file->name);
        java_LanguageSupport_putFile(
            machine.frames, name,
            rt_new_filled_array(machine.frames, 0, &class_byte, (int)file->size, file->contents));
    }
    files_start();
}

static void record_file(Ref change, Ref name, Ref contents) {
    size_t section = section_open(SECTION_FILE);
    record_number((uint32_t)unbox(change).int_value);
    record_chars(string_chars(name));
    record_bytes(contents->bytes, (size_t)contents->length);
    section_close(section);
}

/* Under `assay run` nothing is compared, and the record has no room for values. */
void files_report(void) {
    if (machine.job->has_streams) return;
    Ref changes = java_LanguageSupport_changedFiles(machine.frames);
    machine.record_limit = machine.record.size + machine.test->value_limit;
    for (int index = 0; index < changes->length; index += 3)
        record_file(changes->refs[index], changes->refs[index + 1], changes->refs[index + 2]);
    machine.record_limit = LARGEST_RECORD;
    machine.record_kept = machine.record.size;
}
