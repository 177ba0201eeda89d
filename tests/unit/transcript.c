/* Cases that are a shell session. All its commands go to one shell, each followed by a marker and its exit
 * status; the transcript is then written afresh with the real output, and compared with the one on file. */
#include "tests/unit/cases.h"

#include <stdio.h>

#define INDENT "  "
#define MARKER "assay-tests-end-of-command "

/* Without its line end. */
typedef struct {
    const char *bytes;
    size_t size;
} Line;

typedef LIST(Line) LineList;

static LineList lines_of(Buffer text) {
    LineList lines = {0};
    for (const char *at = buffer_text(&text), *end = at + text.size; at < end; at += LAST(lines).size + 1) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        PUSH(text.arena, lines, ((Line){at, (size_t)((line_end ? line_end : end) - at)}));
    }
    return lines;
}

static bool starts_with(Line line, const char *prefix) {
    return line.size >= strlen(prefix) && memcmp(line.bytes, prefix, strlen(prefix)) == 0;
}

static void add_line(Buffer *text, const char *prefix, Line line, const char *suffix) {
    buffer_add(text, prefix);
    buffer_add_bytes(text, line.bytes, line.size);
    buffer_format(text, "%s\n", suffix);
}

/* How many lines the command that starts here has, or 0 if none does. */
static int command_length(LineList lines, int first) {
    if (!starts_with(lines.items[first], INDENT "$ ")) return 0;
    int end = first + 1;
    while (end < lines.count && starts_with(lines.items[end], INDENT ">")) end++;
    return end - first;
}

static Line without_prompt(Line line) {
    size_t prompt = strlen(INDENT "$ ") < line.size ? strlen(INDENT "$ ") : line.size;
    return (Line){line.bytes + prompt, line.size - prompt};
}

static Buffer script_for(Arena *arena, LineList lines) {
    Buffer script = {.arena = arena};
    for (int index = 0; index < lines.count; index++) {
        int length = command_length(lines, index);
        for (int part = 0; part < length; part++)
            add_line(&script, "", without_prompt(lines.items[index + part]), "");
        if (length) buffer_add(&script, "echo \"" MARKER "$?\"\n");
    }
    return script;
}

/* Takes one command's lines off the front of `output`. */
static void add_output(Buffer *transcript, LineList *output) {
    for (; output->count; output->items++, output->count--) {
        Line line = output->items[0];
        const char *marker = memmem(line.bytes, line.size, MARKER, strlen(MARKER));
        if (!marker) {
            add_line(transcript, INDENT, line, "");
            continue;
        }
        Line unfinished = {line.bytes, (size_t)(marker - line.bytes)};
        Line status = {marker + strlen(MARKER), line.size - unfinished.size - strlen(MARKER)};
        if (unfinished.size) add_line(transcript, INDENT, unfinished, " (no-eol)");
        if (!starts_with(status, "0")) add_line(transcript, INDENT "[", status, "]");
        *output = (LineList){output->items + 1, output->count - 1, 0};
        return;
    }
    buffer_add(transcript, INDENT "[the shell ended]\n");
}

static Buffer transcript_for(Arena *arena, LineList lines, LineList output) {
    Buffer transcript = {.arena = arena};
    for (int index = 0; index < lines.count; index++) {
        int length = command_length(lines, index);
        if (!starts_with(lines.items[index], INDENT)) add_line(&transcript, "", lines.items[index], "");
        for (int part = 0; part < length; part++) add_line(&transcript, "", lines.items[index + part], "");
        if (length) add_output(&transcript, &output);
    }
    return transcript;
}

bool check_transcript(Arena *arena, const Case *test) {
    LineList lines = lines_of(file_read(arena, test->path));
    Buffer script = script_for(arena, lines);
    if (!script.size) puts("The transcript has no command.");
    if (!script.size || !file_write(arena_format(arena, "%s/script", test->scratch), &script)) return false;
    shell("mkdir \"$1/work\" && cd \"$1/work\" && " WITH_DEADLINE
          "sh -c '. \"$ROOT/tests/cases/command/prelude.sh\"; . ../script' >../output 2>&1",
          test->scratch, NULL);
    LineList output = lines_of(file_read(arena, arena_format(arena, "%s/output", test->scratch)));
    Buffer transcript = transcript_for(arena, lines, output);
    const char *found = arena_format(arena, "%s/transcript", test->scratch);
    return file_write(found, &transcript) && files_agree(test->path, found, test->updates);
}
