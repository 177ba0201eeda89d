/* Some platforms say who their students are in files of their own: Blackboard in a text file for each
 * attempt, and Gradescope in one YAML index. This reads the names and ids from those, the index as a stream
 * of libyaml's events. What cannot be read is passed over, since the grades do not depend on it. */
#include "harness/judge/intake/layout.h"

#include <yaml.h>

/* The first line is `Name: FULL NAME (USERNAME)`, with its first word in the site's language. */
void notes_read_student(Arena *arena, Bytes notes, Student *student) {
    const char *label = strstr(notes.bytes, ": "), *name = label ? label + strlen(": ") : NULL;
    size_t length = name ? strcspn(name, "\r\n") : 0;
    const char *open = length ? memrchr(name, '(', length) : NULL;
    if (!open || open == name || name[length - 1] != ')') return;
    *student = (Student){arena_copy(arena, open + 1, (size_t)(name + length - open - 2)),
                         arena_copy(arena, name, (size_t)(open - 1 - name))};
}

/* A submitter is a map in a list in a submission's map in the document's map. */
enum { DEPTH_OF_FOLDERS = 1, DEPTH_OF_SUBMISSION, DEPTH_OF_LIST, DEPTH_OF_SUBMITTER, DEEPEST_INDEX = 100 };

typedef struct {
    Arena *arena;
    Table *submitters;
    int depth;
    /* The key whose value is being read at each depth, or NULL if a key comes next. */
    const char *keys[DEPTH_OF_SUBMITTER + 1];
} NoteReading;

static bool has_key(const NoteReading *walk, int depth, const char *key) {
    return walk->keys[depth] && strcmp(walk->keys[depth], key) == 0;
}

static StudentList *current_list(const NoteReading *walk) {
    const char *folder = walk->keys[DEPTH_OF_FOLDERS];
    if (walk->depth != DEPTH_OF_SUBMITTER || !folder || !has_key(walk, DEPTH_OF_SUBMISSION, ":submitters"))
        return NULL;
    TableEntry *entry = table_entry(walk->submitters, folder, strlen(folder));
    if (!entry->value) entry->value = NEW(walk->arena, StudentList);
    return entry->value;
}

static void end_value(NoteReading *walk) {
    if (walk->depth <= DEPTH_OF_SUBMITTER) walk->keys[walk->depth] = NULL;
}

static void take_scalar(NoteReading *walk, const char *scalar) {
    if (walk->depth > DEPTH_OF_SUBMITTER || walk->depth == DEPTH_OF_LIST) return;
    StudentList *list = current_list(walk);
    const char *text = arena_text(walk->arena, scalar);
    Student *student = list && list->count ? &LAST(*list) : NULL;
    if (student && has_key(walk, walk->depth, ":name")) student->name = text;
    if (student && *text &&
        (has_key(walk, walk->depth, ":sid") || (has_key(walk, walk->depth, ":email") && !*student->id)))
        student->id = text;
    walk->keys[walk->depth] = walk->keys[walk->depth] ? NULL : text;
}

static void take_event(NoteReading *walk, const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT) take_scalar(walk, (const char *)event->data.scalar.value);
    bool opens = event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT;
    bool closes = event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT;
    walk->depth += opens - closes;
    if (opens || closes || event->type == YAML_ALIAS_EVENT) end_value(walk);
    StudentList *list = opens ? current_list(walk) : NULL;
    if (list) PUSH(walk->arena, *list, ((Student){"", ""}));
}

/* Some exports end a document between entries and start no other, which YAML does not allow. */
static char *without_end_marks(Arena *arena, Bytes index) {
    char *text = arena_copy(arena, index.bytes, index.size);
    for (char *mark = text; (mark = strstr(mark, "\n..."));) *++mark = '#';
    return text;
}

void notes_read_submitters(Arena *arena, Bytes index, Table *submitters) {
    NoteReading walk = {.arena = arena, .submitters = submitters};
    yaml_parser_t parser;
    yaml_event_t event;
    const char *text = without_end_marks(arena, index);
    if (!yaml_parser_initialize(&parser)) return;
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, index.size);
    for (bool is_over = false; !is_over && yaml_parser_parse(&parser, &event); yaml_event_delete(&event)) {
        take_event(&walk, &event);
        is_over = event.type == YAML_STREAM_END_EVENT || walk.depth > DEEPEST_INDEX;
    }
    yaml_parser_delete(&parser);
}
