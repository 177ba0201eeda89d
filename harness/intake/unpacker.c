/* libarchive and what it links take longer to load than a whole `assay check` does, so it is loaded when first needed. */
#include "harness/intake/unpacker.h"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <pthread.h>

enum { BLOCK_SIZE = 4096 };

#define FUNCTIONS(X) \
    X(read_new) X(read_free) X(read_open_filename) X(read_open_memory) X(read_next_header) X(read_data_block) X(error_string) \
    X(read_support_filter_gzip) X(read_support_filter_bzip2) X(read_support_filter_xz) X(read_support_format_zip) X(read_support_format_tar) \
    X(read_support_format_7zip) X(read_support_format_rar) X(read_support_format_rar5) X(entry_pathname) X(entry_filetype) X(entry_size) X(entry_hardlink)

#define AS_POINTER(name) __typeof__(archive_##name) *name;
static struct {
    FUNCTIONS(AS_POINTER)
    bool is_loaded;
} library;

static void load_library(void) {
    void *handle = dlopen("libarchive.so.13", RTLD_LAZY);
    library.is_loaded = handle != NULL;
#define AS_LOOKUP(name) library.is_loaded = library.is_loaded && (library.name = dlsym(handle, "archive_" #name)) != NULL;
    FUNCTIONS(AS_LOOKUP)
}

bool is_archive_name(const char *name) {
    static const char *const extensions[] = {".zip", ".jar", ".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz"};
    const char *dot = strrchr(name, '.');
    for (int index = 0; dot && index < COUNT_OF(extensions); index++)
        if (strcasecmp(dot, extensions[index]) == 0) return true;
    return false;
}

static void note_problem(Unpacker *unpacker) {
    const char *problem = library.error_string(unpacker->archive);
    unpacker->problem = problem ? problem : "it is damaged";
}

/* Only filters that libarchive has built in are named: for some others it would run a program. */
void unpacker_open(Unpacker *unpacker, const char *path, Bytes bytes) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_library);
    *unpacker = (Unpacker){.archive = library.is_loaded ? library.read_new() : NULL, .problem = "libarchive is not installed"};
    if (!unpacker->archive) return;
    /* It gives names in the locale's encoding. */
    unpacker->own_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    unpacker->outer_locale = uselocale(unpacker->own_locale);
    int (*const supports[])(struct archive *) = {library.read_support_filter_gzip, library.read_support_filter_bzip2, library.read_support_filter_xz, library.read_support_format_zip,
        library.read_support_format_tar, library.read_support_format_7zip, library.read_support_format_rar, library.read_support_format_rar5};
    for (int index = 0; index < COUNT_OF(supports); index++) supports[index](unpacker->archive);
    int result = path ? library.read_open_filename(unpacker->archive, path, BLOCK_SIZE) : library.read_open_memory(unpacker->archive, bytes.bytes, bytes.size);
    unpacker->problem = NULL;
    if (result != ARCHIVE_OK) note_problem(unpacker);
}

bool unpacker_next(Unpacker *unpacker) {
    struct archive_entry *entry = NULL;
    if (unpacker->problem && !unpacker->path) return false;
    int result = library.read_next_header(unpacker->archive, &entry);
    unpacker->problem = unpacker->path = NULL;
    if (result == ARCHIVE_EOF) return false;
    const char *path = result == ARCHIVE_OK || result == ARCHIVE_WARN ? library.entry_pathname(entry) : NULL;
    if (!path) {
        note_problem(unpacker);
        return false;
    }
    while (path[0] == '/' || (path[0] == '.' && path[1] == '/')) path++;
    mode_t type = library.entry_filetype(entry);
    unpacker->path = path;
    unpacker->kind = type == AE_IFDIR ? MEMBER_FOLDER : type == AE_IFREG && !library.entry_hardlink(entry) ? MEMBER_FILE : MEMBER_LINK;
    unpacker->size = (size_t)library.entry_size(entry);
    return true;
}

Bytes unpacker_read(Unpacker *unpacker, Arena *arena, size_t limit) {
    Buffer contents = {.arena = arena};
    const void *block = NULL;
    size_t size = 0;
    la_int64_t offset = 0;
    int result = ARCHIVE_OK;
    if (unpacker->size <= limit) buffer_grow(&contents, unpacker->size);
    while (contents.size <= limit && (result = library.read_data_block(unpacker->archive, &block, &size, &offset)) == ARCHIVE_OK)
        buffer_add_bytes(&contents, block, size <= limit - contents.size ? size : limit - contents.size + 1);
    if (result != ARCHIVE_OK && result != ARCHIVE_EOF) note_problem(unpacker);
    return (Bytes){buffer_text(&contents), contents.size};
}

void unpacker_close(Unpacker *unpacker) {
    if (!unpacker->archive) return;
    library.read_free(unpacker->archive);
    uselocale(unpacker->outer_locale);
    if (unpacker->own_locale) freelocale(unpacker->own_locale);
}
