/* This reads a file of comments. It names each member of a group, and not the group, so that a comment goes
 * to just those whom the instructor saw, whatever else is merged in later. docs/html-report.md gives its
 * form. */
#include "harness/judge/report/comments.h"

#include "grammar/support/text.h"
#include "harness/judge/grade/hash.h"
#include "harness/judge/intake/whole_file.h"
#include "harness/judge/report/json_tree.h"

#include <inttypes.h>
#include <stdlib.h>
#include <utf8proc.h>

enum { COMMENTS_VERSION = 1, LARGEST_FILE = 64 << 20 };

static const char *text_at(Arena *arena, yajl_val object, const char *key) {
    yajl_val value = member(object, key, yajl_t_string);
    return value ? arena_text(arena, value->u.string) : NULL;
}

/* A Mac may store an accented letter of a path as two characters, where other systems have one. */
static const char *key_of(Arena *arena, const char *submission) {
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)submission);
    if (!composed) return submission;
    const char *key = strcmp(composed, submission) == 0 ? submission : arena_text(arena, composed);
    free(composed);
    return key;
}

static const char *read_comment(Comments *comments, yajl_val object) {
    Arena *arena = comments->by_submission.arena;
    const char *text = text_at(arena, object, "text");
    if (!text || !member(object, "members", yajl_t_array)) return "it needs a `text` and `members`";
    if (strlen(text) > LONGEST_COMMENT)
        return arena_format(arena, "it is over the limit of %d bytes", LONGEST_COMMENT);
    FOR_EACH (each, array(object, "members")) {
        const char *submission = text_at(arena, each, "submission");
        if (!submission) return "each member needs a `submission`";
        const char *key = key_of(arena, submission);
        TableEntry *entry = table_entry(&comments->by_submission, key, strlen(key));
        Comment *earlier = entry->value ? memcpy(NEW(arena, Comment), entry->value, sizeof(Comment)) : NULL;
        if (!entry->value) PUSH(arena, comments->all, entry->value = NEW(arena, Comment));
        *(Comment *)entry->value = (Comment){
            submission, text, text_at(arena, each, "marks"), text_at(arena, each, "work"), earlier, false};
    }
    return NULL;
}

static const char *read_all(Comments *comments, yajl_val root) {
    yajl_val version = member(root, "version", yajl_t_number);
    if (!YAJL_IS_INTEGER(version) || version->u.number.i != COMMENTS_VERSION ||
        !member(root, "comments", yajl_t_array))
        return "this is not a file of comments, as the HTML report downloads it";
    Values all = array(root, "comments");
    for (int index = 0; index < all.count; index++) {
        const char *problem = read_comment(comments, all.items[index]);
        if (problem) return arena_format(comments->by_submission.arena, "comment %d: %s", index + 1, problem);
    }
    return NULL;
}

const char *comments_read(Comments *comments, const char *path) {
    Arena *arena = comments->by_submission.arena;
    Bytes bytes = read_whole_file(arena, path, LARGEST_FILE);
    if (!bytes.bytes) return arena_format(arena, "%m");
    yajl_val root = parse_json_tree(without_start(bytes.bytes, BYTE_ORDER_MARK));
    const char *problem =
        root ? read_all(comments, root) : "this is not valid JSON, as a file of comments is";
    yajl_tree_free(root);
    return problem;
}

Comment *comment_for(const Comments *comments, const Report *report) {
    if (!comments->all.count) return NULL;
    const char *key = key_of(comments->by_submission.arena, report->submission);
    return table_find(&comments->by_submission, key, strlen(key));
}

const char *work_of(Arena *arena, const Report *report) {
    uint64_t hash = EMPTY_HASH;
    FOR_EACH (counted, report->sources)
        hash = hash_more(hash, source_as_utf8(arena, counted.source), (size_t)counted.source->size + 1);
    return report->sources.count ? arena_format(arena, "%016" PRIx64, hash) : NULL;
}

const char *give_comment(Arena *arena, const Comment *comment, Report *report) {
    const char *work = work_of(arena, report);
    while (comment && comment->work && work && strcmp(comment->work, work) != 0) comment = comment->earlier;
    if (!comment) return "for other code";
    if (comment->marks && strcmp(comment->marks, marks_of(arena, report)) != 0)
        return "when other tests failed";
    report->comment = comment->text;
    return NULL;
}
