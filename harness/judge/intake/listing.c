/* This lists the entries of one folder or archive that was given as a class, and tells which platform they
 * are from. A download is often wrapped in a folder or two, so a lone folder is looked into. Clutter, and the
 * results of an earlier job, are left out. */
#include "harness/judge/intake/download.h"

#include "harness/judge/intake/results_folder.h"

#include <sys/stat.h>

enum { DEEPEST_WRAPPING = 4 };

static bool list_class_folder(Arena *arena, const char *path, TextList *names) {
    if (!list_work(arena, path, names, &(TextList){0})) return false;
    Arena scratch = {0};
    TextList all = *names;
    names->count = 0;
    FOR_EACH (name, all) {
        if (!holds_only_results(&scratch, path_join(&scratch, path, name)))
            names->items[names->count++] = name;
        arena_reset(&scratch);
    }
    arena_release(&scratch);
    return true;
}

/* A folder with one folder in it may be a class of one, so only a platform's download is looked for inside.
 */
static const char *list_entries(Parcel *parcel, Arena *arena) {
    if (!list_class_folder(arena, parcel->path, &parcel->names)) return arena_format(arena, "%m");
    Parcel inner = *parcel;
    parcel->platform = inner.platform = platform_of(parcel->names);
    for (int depth = 0; depth < DEEPEST_WRAPPING && inner.names.count == 1 && inner.platform == PLATFORM_NONE;
         depth++) {
        inner.folder = path_join(arena, inner.folder, inner.names.items[0]);
        inner.names = (TextList){0};
        if (list_class_folder(arena, inner.folder, &inner.names)) inner.platform = platform_of(inner.names);
    }
    if (inner.platform != PLATFORM_NONE) *parcel = inner;
    return NULL;
}

/* Of clutter only the folder is kept, since an archive need not list that, and it may be all that a student
 * sent. */
static const char *without_clutter(Arena *arena, const char *path) {
    const char *clutter = path_clutter(path);
    return clutter == path || !*path
               ? NULL
               : arena_copy(arena, path, clutter ? (size_t)(clutter - path) : strlen(path));
}

static const char *list_members(Parcel *parcel, Arena *arena, TextList *paths) {
    Unpacker unpacker;
    unpacker_open(&unpacker, parcel->path, (Bytes){0});
    while (unpacker_next(&unpacker)) PUSH(arena, *paths, without_clutter(arena, unpacker.path));
    const char *problem =
        unpacker.problem ? arena_format(arena, "this archive cannot be read: %s", unpacker.problem) : NULL;
    unpacker_close(&unpacker);
    return problem;
}

/* A path that starts by leading out of the archive is an entry of its own, and has no say in what wraps the
 * others. Returns whether the entries that do have a say are just one folder. */
static bool name_entries(Parcel *parcel, Arena *arena, TextList paths, const char **only_folder) {
    Arena scratch = {0};
    Table known = {.arena = &scratch};
    int count = 0;
    *only_folder = NULL;
    parcel->names.count = parcel->members.count = 0;
    FOR_EACH (path, paths) {
        bool is_outside = path && strncmp(path, "../", strlen("../")) == 0;
        const char *name = !path || is_outside               ? path
                           : strlen(path) > parcel->wrapping ? path + parcel->wrapping
                                                             : NULL;
        size_t length = !name ? 0 : is_outside ? strlen(name) : strcspn(name, "/");
        TableEntry *entry = length ? table_entry(&known, name, length) : NULL;
        if (entry && !entry->value) {
            PUSH(arena, parcel->names,
                 entry->value = name[length] ? arena_copy(arena, name, length) : (char *)name);
            count += !is_outside;
        }
        if (entry && name[length]) *only_folder = entry->value;
        PUSH(arena, parcel->members, entry ? entry->value : NULL);
    }
    arena_release(&scratch);
    sort_names(parcel->names);
    return count == 1 && *only_folder;
}

static const char *list_archive(Parcel *parcel, Arena *arena) {
    TextList paths = {0};
    const char *problem = list_members(parcel, arena, &paths), *folder = NULL;
    for (int depth = 0; !problem; depth++) {
        bool is_wrapped = name_entries(parcel, arena, paths, &folder);
        parcel->platform = platform_of(parcel->names);
        if (!is_wrapped || parcel->platform != PLATFORM_NONE || depth == DEEPEST_WRAPPING) break;
        parcel->wrapping += strlen(folder) + 1;
        parcel->folder = path_join(arena, parcel->folder, folder);
    }
    return problem;
}

const char *parcel_list(Parcel *parcel, Arena *arena, Platform layout) {
    struct stat status;
    if (stat(parcel->path, &status) != 0) return arena_format(arena, "%m");
    parcel->is_archive = S_ISREG(status.st_mode) && is_archive_name(parcel->path);
    parcel->is_lone_file = !parcel->is_archive && !S_ISDIR(status.st_mode);
    parcel->device = status.st_dev;
    parcel->inode = status.st_ino;
    parcel->folder = parcel->is_lone_file ? "" : parcel->path;
    if (parcel->is_lone_file) {
        PUSH(arena, parcel->names, parcel->path);
        return NULL;
    }
    const char *problem = parcel->is_archive ? list_archive(parcel, arena) : list_entries(parcel, arena);
    if (layout != PLATFORM_COUNT) parcel->platform = layout;
    if (problem || parcel->names.count) return problem;
    if (parcel->is_archive) return "this archive holds no submissions";
    /* A shell's wildcard names an earlier job's results along with the students. */
    return holds_only_results(arena, parcel->path) ? NULL : "this folder holds no submissions";
}
