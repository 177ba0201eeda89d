/* libarchive and what it links take longer to load than a whole `assay check` does, so it is loaded when
 * first needed. */
#ifndef ASSAY_HARNESS_JUDGE_INTAKE_LIBARCHIVE_H
#define ASSAY_HARNESS_JUDGE_INTAKE_LIBARCHIVE_H

#include <archive.h>
#include <archive_entry.h>
#include <stdbool.h>

// clang-format off
/* clang-format off */
#define LIBARCHIVE_FUNCTIONS(X) \
    X(read_new) X(read_free) X(read_open2) X(read_set_seek_callback) X(read_next_header) \
    X(read_data) X(error_string) X(read_support_filter_gzip) X(read_support_filter_bzip2) \
    X(read_support_filter_xz) X(read_support_format_zip) X(read_support_format_tar) \
    X(read_support_format_7zip) X(read_support_format_rar) X(read_support_format_rar5) \
    X(entry_pathname) X(entry_filetype) X(entry_size) X(entry_hardlink) X(write_new) X(write_free) \
    X(write_set_format_zip) X(write_open_memory) X(write_header) X(write_data) X(write_close) \
    X(entry_new) X(entry_free) X(entry_set_pathname) X(entry_set_mode) X(entry_set_size) \
    X(entry_size_is_set) X(read_set_options) X(read_header_position) X(filter_bytes) X(format) \
    X(set_error)
/* clang-format on */
// clang-format on

#define AS_POINTER(name) __typeof__(archive_##name) *name;
typedef struct {
    LIBARCHIVE_FUNCTIONS(AS_POINTER)
} Libarchive;

/* Of use once `libarchive_load` has returned true. */
extern Libarchive libarchive;

bool libarchive_load(void);

#endif
