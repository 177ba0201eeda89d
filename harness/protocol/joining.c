/* The templates that make and join nodes, and the names by which courses call a node's links. Java's types
 * cannot tell `left` and `right` from `next` and `prev`, so the names have to. */
#include "harness/protocol/joining.h"

#include <strings.h>

void wire_joining(Wire *wire, Joining *joining) {
    wire_text(wire, &joining->type);
    wire_text(wire, &joining->make);
    wire_text(wire, &joining->start);
    wire_text(wire, &joining->links[0]);
    wire_text(wire, &joining->links[1]);
    wire_text(wire, &joining->knot);
    WIRE(wire, joining->is_nested);
    WIRE(wire, joining->has_many);
}

const char *fill_template(Arena *arena, const char *template, const char *const *texts) {
    Buffer text = {.arena = arena};
    for (const char *at = template; *at; at++) {
        if (*at == '#')
            buffer_add(&text, texts[*++at - '0']);
        else
            buffer_add_char(&text, *at);
    }
    return buffer_text(&text);
}

bool name_mentions(const char *name, const char *words) {
    for (size_t length; (length = strcspn(words, " ")); words += length + (words[length] == ' '))
        for (const char *at = name; *at; at++)
            if (strncasecmp(at, words, length) == 0) return true;
    return false;
}

LinkName link_named(const char *name) {
    if (name_mentions(name, "prev pred parent before")) return LINK_BACK;
    if (name_mentions(name, "left lchild") || strcmp(name, "l") == 0) return LINK_LEFT;
    if (name_mentions(name, "right rchild") || strcmp(name, "r") == 0) return LINK_RIGHT;
    if (name_mentions(name, "tail last rear back")) return LINK_LAST;
    if (name_mentions(name, "neighbo nbr adj edge friend connect successors links outgoing depend"))
        return LINK_NEIGHBOURS;
    if (name_mentions(name, "child kids sub branches sons descendant offspring")) return LINK_CHILDREN;
    return name_mentions(name, "next link rest succ follow below") ? LINK_NEXT : LINK_OTHER;
}
