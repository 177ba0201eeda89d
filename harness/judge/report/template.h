/* An HTML page that page/assemble has put together, inside the program. */
#ifndef ASSAY_HARNESS_JUDGE_REPORT_TEMPLATE_H
#define ASSAY_HARNESS_JUDGE_REPORT_TEMPLATE_H

#include "grammar/support/buffer.h"

/* Defines `name` as the file's text. */
#define EMBED_TEMPLATE(name, path)                                                           \
    __asm__(".pushsection .rodata\n" #name ":\n.incbin \"" path "\"\n.byte 0\n.popsection"); \
    extern const char name[] __attribute__((visibility("hidden")))

/* What follows the mark, which must be there. */
static inline const char *template_after(const char *rest, const char *mark) {
    return strstr(rest, mark) + strlen(mark);
}

/* Copies the page up to a mark that is to be replaced, and returns what follows the mark. */
static inline const char *add_template_until(Buffer *html, const char *rest, const char *mark) {
    const char *after = template_after(rest, mark);
    buffer_add_bytes(html, rest, (size_t)(after - rest) - strlen(mark));
    return after;
}

#endif
