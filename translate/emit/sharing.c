/* A suite's own code is compiled along with each submission, and its C differs from one to the next only in the names
 * of the submission's symbols. So those go in a table, and a unit holds each distinct function once. */
#include "translate/emit/emitter.h"

#include <ctype.h>

static bool is_name_byte(char byte) { return ((byte | ' ') >= 'a' && (byte | ' ') <= 'z') || isdigit(byte) || byte == '_' || byte == '.'; }

/* How a program's function, class or literal is reached through its entry in the table; NULL for any other word. */
static const char *way_to(const char *word, size_t length) {
    if (length < 2 || !isdigit((unsigned char)word[1])) return NULL;
    return *word == 'f' ? "(links[" : *word == 'c' ? "(*(Class*)links[" : *word == 's' ? "(*(Literal*)links[" : NULL;
}

static void replace_symbols(const char *code, Buffer *shared, Buffer *links) {
    const char *copied = code;
    int count = 0;
    for (const char *word = code, *end; *word; word = end + (end == word)) {
        for (end = word; is_name_byte(*end);) end++;
        const char *way = way_to(word, (size_t)(end - word));
        if (!way) continue;
        buffer_add_bytes(shared, copied, (size_t)(word - copied));
        buffer_add(shared, way);
        buffer_add_number(shared, count++);
        buffer_add(shared, "])");
        buffer_add_char(links, '&');
        buffer_add_bytes(links, word, (size_t)(end - word));
        buffer_add_char(links, ',');
        copied = end;
    }
    buffer_add(shared, copied);
}

/* `code` starts at its parameters, and lacks only the result type. */
static const char *shared_symbol(Unit *unit, const char *result, Buffer *code) {
    buffer_add(code, result);
    TableEntry *entry = table_entry(&unit->declared, code->bytes, code->size);
    if (entry->value) return entry->value;
    entry->value = arena_format(unit->arena, "shared%d", ++unit->next_number);
    buffer_format(&unit->definitions, "static %s %s%.*s", result, (const char *)entry->value, (int)(code->size - strlen(result)), code->bytes);
    return entry->value;
}

void share_function(Unit *unit, Method *method, size_t start) {
    Buffer *text = &unit->definitions, links = {.arena = unit->arena};
    const char *result = c_type(method->result->primitive), *symbol = method_symbol(unit, method);
    unit->scratch.size = 0;
    buffer_add(&unit->scratch, "(void**links,");
    replace_symbols(strchr(buffer_text(text) + start, '(') + 1, &unit->scratch, &links);
    text->size = start;
    const char *shared = shared_symbol(unit, result, &unit->scratch);
    buffer_format(text, "static void*links_%s[]={%s0};static ", symbol, buffer_text(&links));
    add_signature(text, method, symbol, " v");
    buffer_format(text, "{%s%s(links_%s,frame", method->result == TYPE_OF(VOID) ? "" : "return ", shared, symbol);
    for (int index = 0; index < !is_static(method->modifiers) + method->parameters.count; index++) {
        buffer_add(text, ",v");
        buffer_add_number(text, index);
    }
    buffer_add(text, ");}\n");
}
