/* libarchive brings many other libraries with it, and most runs open no archive. So it is not linked, but
 * loaded on first use, once for all threads. Its functions are then called through the table `libarchive`. */
#include "harness/judge/intake/libarchive.h"

#include <dlfcn.h>
#include <pthread.h>

Libarchive libarchive;
static bool is_loaded;

static void load(void) {
    void *handle = dlopen("libarchive.so.13", RTLD_LAZY);
    is_loaded = handle != NULL;
#define AS_LOOKUP(name) is_loaded = is_loaded && (libarchive.name = dlsym(handle, "archive_" #name)) != NULL;
    LIBARCHIVE_FUNCTIONS(AS_LOOKUP)
}

bool libarchive_load(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_loaded;
}
