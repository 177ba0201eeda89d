/* Keeps what seldom runs out of the way of what does.
 *
 * libtcc writes code in the order of the text, so `if(bad)fail();` makes every good run jump over the call.
 * A guard is written as `if(good){` instead, with all that follows inside it. What to do otherwise is set
 * aside until the brace closes, at a place that no code falls through. */
#include "translate/emit/emitter.h"

/* libtcc recurses for each brace. */
enum { MOST_GUARDS = 64 };

static void add_place(Writer *writer, const char *before, int place, const char *after) {
    buffer_add(writer->text, before);
    buffer_add_number(writer->text, place);
    buffer_add(writer->text, after);
}

void add_goto(Writer *writer, const Block *target) { add_place(writer, "goto b", target->number, ";\n"); }

/* A label must have a statement after it. */
static void close_brace(Buffer *text) { buffer_add(text, text->bytes[text->size - 1] == ':' ? ";}" : "}"); }

static void close_down_to(Writer *writer, int depth) {
    while (writer->guards.count > depth) {
        Guard guard = writer->guards.items[--writer->guards.count];
        close_brace(writer->text);
        if (guard.target)
            add_goto(writer, guard.target);
        else
            buffer_add(writer->text, guard.otherwise);
    }
}

static void make_room(Writer *writer) {
    if (writer->guards.count < MOST_GUARDS) return;
    add_place(writer, "goto r", ++writer->place_count, ";");
    close_down_to(writer, 0);
    add_place(writer, "r", writer->place_count, ":");
}

size_t guard_begin(Writer *writer, const Instruction *instruction, const char *condition, bool resumes) {
    make_room(writer);
    buffer_add(writer->text, "if(");
    add_template(writer, instruction, condition);
    buffer_add(writer->text, "){");
    if (resumes) add_place(writer, "r", ++writer->place_count, ":");
    return writer->text->size;
}

void guard_end(Writer *writer, size_t start, bool resumes) {
    Buffer *text = writer->text;
    if (resumes) add_place(writer, ";goto r", writer->place_count, "");
    buffer_add(text, ";\n");
    PUSH(text->arena, writer->guards,
         ((Guard){.otherwise = arena_copy(text->arena, text->bytes + start, text->size - start)}));
    text->size = start;
}

void guard_branch(Writer *writer, const Instruction *branch, const char *condition, const Block *otherwise) {
    guard_begin(writer, branch, condition, false);
    PUSH(writer->text->arena, writer->guards, ((Guard){.target = otherwise}));
}

int guard_leading_to(const Writer *writer, const Block *target) {
    for (int depth = 0; depth < writer->guards.count; depth++)
        if (writer->guards.items[depth].target == target) return depth;
    return -1;
}

void guards_close(Writer *writer, const Block *next, bool falls_through) {
    int outermost = next ? guard_leading_to(writer, next) : 0, inner = outermost;
    if (outermost < 0) return;
    while (next && inner < writer->guards.count && writer->guards.items[inner].target == next) inner++;
    if (falls_through && inner < writer->guards.count) add_goto(writer, next);
    close_down_to(writer, inner);
    for (; writer->guards.count > outermost; writer->guards.count--) close_brace(writer->text);
}
