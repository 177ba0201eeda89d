/* A child's record is one growing block of bytes, in the format that record.h describes, and these functions
 * add to it. A section or a text is opened with room for its size, which is filled in when it is closed. The
 * record starts in a small area near the stack and moves if it outgrows that. A value that would take it past
 * its limit stops the test. */
#include "runtime/machine.h"

enum { MOST_CAUSES = 5, LONGEST_MESSAGE = 2000, LONGEST_UTF8_UNIT = 3 };

Ref java_LanguageSupport_messageOf(Frame *frame, Ref exception);
Ref java_LanguageSupport_causeOf(Frame *frame, Ref exception);
Ref java_LanguageSupport_sitesOf(Frame *frame, Ref exception);

static void use_large_record(size_t added) {
    if (machine.record.size + added > machine.record_room) stop_for_lack_of_room();
    if (machine.record.bytes != machine.large_record)
        machine.record.bytes = memcpy(machine.large_record, machine.record.bytes, machine.record.size);
}

char *record_extend(size_t size) {
    if (machine.record.size + size > machine.record_limit) stop_test(ENDING_VALUE_TOO_LARGE, 0);
    if (machine.record.size + size > SMALL_RECORD_SIZE) use_large_record(size);
    machine.record.size += size;
    return machine.record.bytes + machine.record.size - size;
}

static size_t text_open(void) {
    record_number(0);
    return machine.record.size;
}

static void text_close(size_t start) {
    uint32_t size = (uint32_t)(machine.record.size - start);
    memcpy(machine.record.bytes + start - sizeof size, &size, sizeof size);
}

void record_text(const char *text) {
    record_number((uint32_t)strlen(text));
    record_bytes(text, strlen(text));
}

void record_chars(Ref chars) {
    int length = chars->length < LONGEST_MESSAGE ? chars->length : LONGEST_MESSAGE;
    size_t start = text_open();
    machine.record.size =
        start + encode_utf8(record_extend((size_t)length * LONGEST_UTF8_UNIT), chars->chars, length);
    text_close(start);
}

void record_class_name(const Class *type) {
    size_t start = text_open();
    int dimensions = 0;
    for (; type->flags & CLASS_ARRAY; type = type->component) dimensions++;
    const char *name = type->flags & CLASS_LIBRARY ? type->name : type->simple_name;
    record_bytes(name, strlen(name));
    while (dimensions--) record_bytes("[]", 2);
    text_close(start);
}

size_t section_open(SectionKind kind) {
    record_number(kind);
    return text_open();
}

void section_close(size_t start) { text_close(start); }

/* The last of a Throwable's sites is how many more there were. */
static void record_one_exception(Ref exception, Ref message, Ref sites) {
    size_t section = section_open(SECTION_EXCEPTION);
    uint32_t depth = 0;
    for (const Class *type = exception->type; type != &class_Object; type = type->super) depth++;
    record_number(depth);
    /* Grading pairs classes up by their simple names. A program run by itself shows the names that Java does.
     */
    for (const Class *type = exception->type; type != &class_Object; type = type->super)
        if (machine.job->has_streams)
            record_text(type->name);
        else
            record_class_name(type);
    record_number(message != NULL);
    if (message)
        record_chars(string_chars(message));
    else
        record_text("");
    record_number(sites ? (uint32_t)sites->ints[sites->length - 1] : 0);
    if (sites) record_bytes(sites->ints, (size_t)(sites->length - 1) * sizeof(int));
    section_close(section);
}

void record_exception(Frame *frame, Ref exception) {
    for (int count = 0; exception && count < MOST_CAUSES; count++) {
        Ref sites = call_guarded(frame, java_LanguageSupport_sitesOf, exception);
        record_one_exception(exception, call_guarded(frame, java_LanguageSupport_messageOf, exception),
                             sites);
        exception = call_guarded(frame, java_LanguageSupport_causeOf, exception);
    }
}

bool record_values(Frame *frame, SectionKind kind, const Slot *values, const char *kinds, int count,
                   int options) {
    size_t section = section_open(kind), limit = machine.record_limit;
    if (machine.record.size + machine.test->value_limit < limit)
        machine.record_limit = machine.record.size + machine.test->value_limit;
    /* A series has many values, and the smallest are enough to show that a class is right. */
    machine.text_allowance = machine.iteration_allowance = machine.observer_allowance =
        OBSERVER_STEPS / (machine.test->size > LARGEST_SMALL_SIZE ? 16 : 1);
    bool is_plain = encode_graph(frame, values, kinds, count, options);
    machine.record_limit = limit;
    section_close(section);
    return is_plain;
}
