/* `--encoding`. One class may hold files in several encodings, so the option applies only to a file that the
 * compiler would refuse as it is: one with zero bytes, or with bytes that are not UTF-8 outside its comments.
 * Any other file is left alone, since converting it would change the text of its strings. */
#include "harness/judge/intake/submission.h"

#include "grammar/support/text.h"

#include <iconv.h>
#include <utf8proc.h>

/* No encoding's byte becomes more than this many of UTF-8. */
enum { LARGEST_GROWTH = 4 };

static bool is_open(iconv_t converter) { return (intptr_t)converter != -1; }

bool encoding_is_known(const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    return is_open(converter) && iconv_close(converter) == 0;
}

bool has_utf16_mark(Bytes text) {
    return starts_with(text.bytes, "\xFF\xFE") || starts_with(text.bytes, "\xFE\xFF");
}

bool is_utf8(Bytes text) {
    const char *start = text.bytes, *end = start + text.size;
    utf8proc_int32_t point = 0;
    for (utf8proc_ssize_t size; start < end; start += size)
        if ((size = utf8proc_iterate((const utf8proc_uint8_t *)start, end - start, &point)) < 0) return false;
    return true;
}

/* Where the comment that starts here ends, or NULL if none starts here. */
static const char *end_of_comment(const char *at) {
    if (starts_with(at, "//")) return at + strcspn(at, "\r\n");
    if (!starts_with(at, "/*")) return NULL;
    const char *close = strstr(at + strlen("/*"), "*/");
    return close ? close + strlen("*/") : at + strlen(at);
}

/* The end of the literal that starts here, or else the next place where a literal or a comment may start. */
static const char *end_of_code(const char *at) {
    if (*at != '"' && *at != '\'') return at + 1 + strcspn(at + 1, "/\"'");
    const char *quote = starts_with(at, "\"\"\"") ? "\"\"\"" : *at == '"' ? "\"" : "'";
    for (at += strlen(quote); *at && !starts_with(at, quote); at++) at += *at == '\\' && at[1];
    return without_start(at, quote);
}

/* A reference's annotations stand in comments, so the compiler reads those too. */
static bool would_be_refused(Bytes text, bool has_annotations) {
    if (strlen(text.bytes) < text.size || has_utf16_mark(text)) return true;
    for (const char *at = text.bytes, *end; *at; at = end) {
        const char *comment_end = end_of_comment(at);
        end = comment_end ? comment_end : end_of_code(at);
        bool is_read = !comment_end || (has_annotations && memchr(at, '@', (size_t)(end - at)));
        if (is_read && !is_utf8((Bytes){at, (size_t)(end - at)})) return true;
    }
    return false;
}

const char *decode_source(Bytes *text, const char *name, ReadOptions options) {
    if (!options.encoding || !would_be_refused(*text, reads_reference(options))) return NULL;
    size_t room = text->size * LARGEST_GROWTH, left = text->size;
    char *start = arena_allocate(options.arena, room + 1), *out = start, *in = (char *)text->bytes;
    iconv_t converter = iconv_open("UTF-8", options.encoding);
    bool is_converted = is_open(converter) && iconv(converter, &in, &left, &out, &room) != (size_t)-1;
    if (is_open(converter)) iconv_close(converter);
    if (!is_converted)
        return arena_format(options.arena, "%s is not %s text, from byte %zu on", name, options.encoding,
                            text->size - left);
    *text = (Bytes){start, (size_t)(out - start)};
    return NULL;
}
