/* What becomes of a student's earlier uploads, where a download holds those too. A later file of the same
 * name always replaces an earlier one. But students often send a forgotten file on its own, and that must not
 * cost them the answer that they had sent already. */
#include "harness/judge/intake/download.h"

/* How long the file's name is up to its extension, less the number that a browser gives a copy: `Lab
 * (1).java`. */
static size_t length_of_original(const char *name) {
    size_t length = strcspn(name, "(."),
           digits = name[length] == '(' ? strspn(name + length + 1, "0123456789") : 0;
    if (!digits || name[length + 1 + digits] != ')') return strcspn(name, ".");
    while (length && name[length - 1] == ' ') length--;
    return length;
}

static bool are_namesakes(const char *name, const char *other) {
    size_t length = length_of_original(name);
    return length == length_of_original(other) && strncmp(name, other, length) == 0;
}

/* With `in_any_folder`, `first.zip/Lab (1).java` has the name of `second.zip/Lab.java`. */
static bool has_file_named(SourceFileList files, const char *name, bool in_any_folder) {
    FOR_EACH (file, files)
        if (in_any_folder ? are_namesakes(path_base(file.name), path_base(name))
                          : strcmp(file.name, name) == 0)
            return true;
    return false;
}

/* Brightspace adds each upload to those that are there, so all of them together are the student's answer. A
 * namesake from another archive is most likely an older version, but may belong to another question. */
static void add_earlier_upload(Submission *submission, const Submission *earlier, ReadOptions options) {
    SourceFileList later = submission->files;
    if (earlier->problem && !submission->problem) {
        submission->problem = earlier->problem;
        submission->problem_status = earlier->problem_status;
    }
    FOR_EACH (file, earlier->files) {
        if (!has_file_named(later, file.name, true))
            submission_add_text(submission, file.name, file.text, options);
        else if (!has_file_named(later, file.name, false))
            add_spare(submission, file.name, file.text, options);
    }
    if (!submission->hidden_source) submission->hidden_source = earlier->hidden_source;
    FOR_EACH (spare, earlier->spares)
        if (!has_file_named(submission->spares, spare.name, false))
            add_spare(submission, spare.name, spare.text, options);
    FOR_EACH (name, earlier->passed_over) pass_over(submission, name, options.arena);
    submission->passed_over_count += earlier->passed_over_count - earlier->passed_over.count;
}

/* On Blackboard an attempt is meant to be the whole answer, so an earlier one's files are only spares. If the
 * latest has no Java, they are not graded in its place: a person is told of them. */
static void add_earlier_attempt(Submission *submission, const Submission *earlier, ReadOptions options) {
    SourceFileList sources = earlier->files.count ? earlier->files : earlier->spares;
    sort_files(sources);
    if (sources.count && !submission->earlier_source) submission->earlier_source = sources.items[0].name;
    FOR_EACH (file, earlier->files)
        if (submission->files.count && !has_file_named(submission->files, file.name, true) &&
            !has_file_named(submission->spares, file.name, true))
            add_spare(submission, file.name, file.text, options);
}

bool keeps_earlier_uploads(Platform platform) {
    return platform == PLATFORM_BRIGHTSPACE || platform == PLATFORM_BLACKBOARD;
}

void submission_add_earlier(Submission *submission, const Submission *earlier, ReadOptions options) {
    /* The earlier files were decoded as they were read. */
    options.encoding = NULL;
    (submission->sender.platform == PLATFORM_BRIGHTSPACE ? add_earlier_upload
                                                         : add_earlier_attempt)(submission, earlier, options);
}
