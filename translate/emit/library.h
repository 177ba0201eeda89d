/* What the build makes of the class library, for compiling programs against it. */
#ifndef ASSAY_TRANSLATE_EMIT_LIBRARY_H
#define ASSAY_TRANSLATE_EMIT_LIBRARY_H

#include "translate/check/program.h"

typedef struct {
    const char *name;
    const void *address;
} LibrarySymbol;

/* runtime/abi.h, preprocessed. */
extern const char library_prelude[];
/* Whether it keeps terms, as the programs that it is linked with then must. */
extern const bool library_is_traced;
extern const Catalog library_catalog;
/* Sorted by name. */
extern const LibrarySymbol library_symbols[];
extern const int library_symbol_count;

#endif
