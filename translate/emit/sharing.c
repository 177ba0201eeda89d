/* A suite's own code is compiled along with each submission, and its C differs from one to the next only in
 * the names of the submission's symbols. So those go in a table, and a unit holds each distinct function
 * once. */
#include "translate/emit/emitter.h"

#include <ctype.h>

static bool is_name_byte(char byte) { return isalnum((unsigned char)byte) || byte == '_' || byte == '.'; }

/* How a program's function, class or literal is reached through its entry in the table. */
static const char *way_to(char letter) {
    return letter == 'f' ? "(links[" : letter == 'c' ? "(*(Class*)links[" : "(*(Literal*)links[";
}

static void replace_symbols(const char *code, Buffer *shared, Buffer *links) {
    const char *copied = code;
    int count = 0;
    for (const char *word = code; (word = strpbrk(word + 1, "fcs"));) {
        if (!isdigit(word[1]) || is_name_byte(word[-1])) continue;
        const char *end = word + 1 + strspn(word + 1, "0123456789"), *way = way_to(*word);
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
    buffer_format(&unit->definitions, "static %s %s%.*s", result, (const char *)entry->value,
                  (int)(code->size - strlen(result)), code->bytes);
    return entry->value;
}

/* Most of a suite's scenarios use the same few members. */
static const char *table_symbol(Unit *unit, Buffer *links) {
    buffer_add(links, "0");
    TableEntry *entry = table_entry(&unit->declared, links->bytes, links->size);
    if (entry->value) return entry->value;
    entry->value = arena_format(unit->arena, "links%d", ++unit->next_number);
    buffer_format(&unit->definitions, "static void*%s[]={%s};\n", (const char *)entry->value, entry->key);
    return entry->value;
}

void share_function(Unit *unit, Method *method, size_t start) {
    Buffer *text = &unit->definitions, links = {.arena = unit->arena};
    const char *result = c_type(method->result->primitive);
    unit->scratch.size = 0;
    buffer_add(&unit->scratch, "(void**links,");
    replace_symbols(strchr(buffer_text(text) + start, '(') + 1, &unit->scratch, &links);
    text->size = start;
    const char *shared = shared_symbol(unit, result, &unit->scratch), *table = table_symbol(unit, &links);
    buffer_add(text, "static ");
    add_signature(text, method, method_symbol(unit, method), " v");
    buffer_add(text, method->result == TYPE_OF(VOID) ? "{" : "{return ");
    buffer_add(text, shared);
    buffer_add_char(text, '(');
    buffer_add(text, table);
    buffer_add(text, ",frame");
    for (int index = 0; index < !is_static(method->modifiers) + method->parameters.count; index++) {
        buffer_add(text, ",v");
        buffer_add_number(text, index);
    }
    buffer_add(text, ");}\n");
}
