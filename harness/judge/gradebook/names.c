/* Whether a name in a download is one in the roster. A platform changes a name to put it in a file's name:
 * Canvas writes `Doe, Jane` as `doejane`, Moodle drops some punctuation, and some sites add a username. So
 * names are compared by their words, less letter case, accents and punctuation. */
#include "harness/judge/gradebook/gradebook.h"

#include "harness/judge/intake/submission.h"

#include <stdlib.h>
#include <utf8proc.h>

static bool is_in_category(utf8proc_int32_t point, utf8proc_category_t first, utf8proc_category_t last) {
    return utf8proc_category(point) >= first && utf8proc_category(point) <= last;
}

static const char *normalised(Arena *arena, const char *name, utf8proc_option_t options) {
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)as_utf8(arena, name), 0, &mapped,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | options);
    const char *copy = arena_text(arena, mapped ? (const char *)mapped : "");
    free(mapped);
    return copy;
}

/* With a space before and after each word. Apostrophes part no words, since Moodle drops them. */
static const char *spaced_words(Arena *arena, const char *name, bool only_ascii) {
    Buffer words = {.arena = arena};
    const char *at = normalised(arena, name,
                                only_ascii ? UTF8PROC_COMPOSE
                                           : UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                                 UTF8PROC_STRIPMARK);
    buffer_add_char(&words, ' ');
    for (utf8proc_ssize_t size; *at; at += size) {
        utf8proc_int32_t point = 0;
        size = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &point);
        if ((only_ascii && size > 1) || point == '\'') continue;
        if (is_in_category(point, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_NO))
            buffer_add_bytes(&words, size > 1 ? at : &(char){(char)utf8proc_tolower(point)}, (size_t)size);
        else if (words.bytes[words.size - 1] != ' ')
            buffer_add_char(&words, ' ');
    }
    if (words.bytes[words.size - 1] != ' ') buffer_add_char(&words, ' ');
    return buffer_text(&words);
}

const char *name_key(Arena *arena, const char *name, bool only_ascii) {
    Buffer key = {.arena = arena};
    for (const char *at = spaced_words(arena, name, only_ascii); *at; at++)
        if (*at != ' ') buffer_add_char(&key, *at);
    return buffer_text(&key);
}

/* Results that were read back have U+FFFD for each byte that was not UTF-8. */
bool is_badly_encoded(const char *name) {
    return !is_utf8((Bytes){name, strlen(name)}) || strstr(name, "\uFFFD");
}

/* The download has the roster's words run together in some order, or else each as a word among others. One
 * word among others is too little, since a group may be named for a member. */
static bool has_words_of(Arena *arena, const char *in_download, const char *in_roster, bool only_ascii) {
    const char *key = name_key(arena, in_download, only_ascii),
               *words = spaced_words(arena, in_download, only_ascii);
    bool are_run_together = strlen(key) == strlen(name_key(arena, in_roster, only_ascii)), stand_alone = true;
    int count = 0;
    for (char *rest = arena_text(arena, spaced_words(arena, in_roster, only_ascii)), *word;
         (word = strsep(&rest, " "));) {
        if (!*word) continue;
        count++;
        are_run_together &= strstr(key, word) != NULL;
        stand_alone &= strstr(words, arena_format(arena, " %s ", word)) != NULL;
    }
    return are_run_together || (stand_alone && count > 1);
}

/* A name that was unpacked in the wrong encoding has other letters for those beyond ASCII, and may be valid
 * UTF-8 all the same. Its ASCII still tells, if there is any. */
bool is_same_person(Arena *arena, const char *in_download, const char *in_roster) {
    if (has_words_of(arena, in_download, in_roster, false)) return true;
    bool has_ascii_letters = strpbrk(name_key(arena, in_roster, true), "abcdefghijklmnopqrstuvwxyz");
    return (has_ascii_letters || is_badly_encoded(in_download) || is_badly_encoded(in_roster)) &&
           has_words_of(arena, in_download, in_roster, true);
}
