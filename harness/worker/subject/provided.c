/* Keeps what a course provides for as long as the worker grades that course's suite. The Java goes to the
 * checker. The data goes into memory that every child can read, and that costs a fork nothing. This also
 * takes a student's own copy of a provided class out of the submission, so that the course's is the one that
 * runs. */
#include "harness/worker/subject/provided.h"

#include "grammar/support/text.h"

#include <stdalign.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* ---- Keeping the files */

static size_t size_of_contents(SourceFileList files) {
    size_t size = 0;
    FOR_EACH (file, files) size += file.text.size + 1;
    return size;
}

/* Reads the files' contents into the start of new memory, which has `extra` more bytes. */
static Bytes receive_contents(SourceFileList files, size_t extra, int sharing) {
    size_t size = size_of_contents(files);
    char *memory =
        mmap(NULL, size + extra, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (memory == MAP_FAILED) exit_for_lack_of_memory();
    if (!wire_receive_bare(WORKER_SOCKET, memory, size)) _exit(EXIT_FAILURE);
    for (int index = 0, offset = 0; index < files.count; offset += (int)files.items[index++].text.size + 1)
        files.items[index].text.bytes = memory + offset;
    return (Bytes){memory, size + extra};
}

/* A fork does not copy the page tables of shared memory. The list and the names go there too. */
static void keep_data(KeptProvision *kept, SourceFileList data) {
    size_t list_size = (size_t)data.count * sizeof(InputFile), extra = list_size + alignof(InputFile);
    FOR_EACH (file, data) extra += strlen(file.name) + 1;
    Bytes memory = kept->data_memory = receive_contents(data, extra, MAP_SHARED);
    char *name = (char *)memory.bytes + memory.size - extra;
    InputFile *files =
        (InputFile *)(memory.bytes + (memory.size - list_size) / alignof(InputFile) * alignof(InputFile));
    FOR_EACH (file, data) {
        files[kept->data_count++] = (InputFile){name, file.text.bytes, file.text.size};
        name = stpcpy(name, file.name) + 1;
    }
    if (mprotect((void *)memory.bytes, memory.size, PROT_READ) != 0) _exit(EXIT_FAILURE);
    kept->data = files;
}

static void keep_sources(KeptProvision *kept, const ProvidedFiles *files) {
    kept->source_memory = receive_contents(files->sources, 0, MAP_PRIVATE);
    keep_from_children((void *)kept->source_memory.bytes, kept->source_memory.size);
    FOR_EACH (source, files->sources) {
        ProvidedFile *file = NEW(&kept->arena, ProvidedFile);
        size_t mark = starts_with(source.text.bytes, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
        *file = (ProvidedFile){
            .name = source.name, .text = source.text.bytes + mark, .size = (int)(source.text.size - mark)};
        PUSH(&kept->arena, kept->code.files, file);
    }
    kept->has_no_reference = files->has_no_reference;
    kept->is_surveyed = files->survey.size > 0;
    if (!kept->is_surveyed) return;
    wire_survey(&(Wire){.arena = &kept->arena, .input = files->survey}, &kept->code);
    provided_index(&kept->code, &kept->arena);
}

void keep_provided(Worker *worker, const ProvidedFiles *files) {
    KeptProvision *kept = &worker->provided;
    provided_forget(&kept->code);
    arena_release(&kept->arena);
    if (kept->source_memory.size) munmap((void *)kept->source_memory.bytes, kept->source_memory.size);
    if (kept->data_memory.size) munmap((void *)kept->data_memory.bytes, kept->data_memory.size);
    *kept = (KeptProvision){.arena = worker->arena};
    worker->arena = (Arena){.chunk_size = worker->arena.chunk_size};
    if (files->sources.count) keep_sources(kept, files);
    if (files->data.count) keep_data(kept, files->data);
    worker->universe.provided = files->sources.count ? &kept->code : NULL;
}

/* ---- A student's copies */

/* It keeps only its package, so that no mistake in it matters. */
const Source *emptied_source(Subject *subject, const Source *source) {
    Arena *arena = subject->arena;
    const char *package = top_level_of(arena, arena, source->text, source->size).package,
               *text = package[0] ? arena_format(arena, "package %s;", package) : arena_text(arena, "");
    return source_new(arena, source->name, text, (int)strlen(text));
}

static const Source *without_copies(Subject *subject, const Source *source) {
    Arena *arena = subject->arena;
    TopLevel top_level = top_level_of(arena, arena, source->text, source->size), copies = {0};
    FOR_EACH (declared, top_level.classes)
        if (provided_replacement(subject->worker->universe.provided, top_level.package, declared.name))
            PUSH(arena, copies.classes, declared);
    if (!copies.classes.count) return source;
    if (copies.classes.count == top_level.classes.count && !top_level.has_bare_method) {
        PUSH(arena, subject->copies, source->name);
        return emptied_source(subject, source);
    }
    Source *rest = NEW(arena, Source);
    char *text = arena_copy(arena, source->text, (size_t)source->size);
    *rest = *source;
    rest->text = text;
    FOR_EACH (copy, copies.classes) {
        blank_out(text, copy.span);
        PUSH(arena, subject->copies, arena_format(arena, "%s in %s", copy.name, source->name));
    }
    return rest;
}

void set_aside_copies(Subject *subject) {
    for (int index = 0; index < subject->sources.count; index++)
        subject->sources.items[index] = without_copies(subject, subject->sources.items[index]);
}

void name_classes(Subject *subject) {
    for (const Subject *part = subject; part; part = part->next_part)
        FOR_EACH (symbol, part->program->classes)
            if (symbol->name) PUSH(subject->arena, subject->outcome.own_classes, symbol->name->text);
    TextList *left_out = &subject->outcome.left_out;
    FOR_EACH (copy, subject->copies) {
        bool is_named = false;
        FOR_EACH (name, *left_out) is_named |= strcmp(name, copy) == 0;
        if (!is_named) PUSH(subject->arena, *left_out, copy);
    }
}

/* ---- Mistakes */

void list_provided_mistakes(Subject *subject) {
    FOR_EACH (mistake, subject->worker->provided.code.mistakes)
        PUSH(
            subject->arena, subject->outcome.provided_mistakes,
            ((MistakeRecord){subject_finding(subject, &mistake.error), mistake.phrase, mistake.spoils_file}));
}
