/* This compiles a unit's C in memory with libtcc. The runtime and the class library are already part of the
 * worker, so linking only tells libtcc their addresses: all of the runtime's, and those of the class library
 * that the unit uses. The children that are forked afterwards inherit the loaded code. */
#include "harness/worker/run/run.h"

#include "harness/worker/run/compiler_memory.h"
#include "translate/emit/library.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#define SYMBOL(name) \
    { #name, (const void *)&name }

#define VARIABLE(name, cast) \
    { #name, "#define " #name " (" cast "%p)\n", (const void *)&name }

/* The runtime's variables are spelt as their addresses. On x86-64, libtcc would reach them through a table,
 * which is slower, and it gets floating-point operands wrong that way. On arm64 the table is all that works:
 * there Debian's libtcc loads from and stores to a literal address wrongly. */
#ifdef __aarch64__
enum { LIBTCC_TAKES_ADDRESSES = false };
#else
enum { LIBTCC_TAKES_ADDRESSES = true };
#endif

static const struct {
    const char *name, *definition;
    const void *address;
} runtime_variables[] = {VARIABLE(rt_fuel, "*(long*)"),        VARIABLE(rt_last_frame, "*(Frame**)"),
                         VARIABLE(rt_handler, "*(Handler**)"), VARIABLE(rt_exception, "*(Ref*)"),
                         VARIABLE(rt_statics, "(Slot*)"),      VARIABLE(rt_infinity, "*(double*)"),
                         VARIABLE(rt_nan, "*(double*)"),       VARIABLE(rt_work, "*(long**)"),
                         VARIABLE(rt_latest_return, "(int*)"), VARIABLE(rt_links, "*(void***)")};

/* The rest of what abi.h declares, and the two functions that libtcc itself may call. */
static const LibrarySymbol runtime_symbols[] = {SYMBOL(class_boolean),
                                                SYMBOL(class_byte),
                                                SYMBOL(class_char),
                                                SYMBOL(class_short),
                                                SYMBOL(class_int),
                                                SYMBOL(class_long),
                                                SYMBOL(class_float),
                                                SYMBOL(class_double),
                                                SYMBOL(class_void),
                                                SYMBOL(rt_char_array_class),
                                                SYMBOL(class_Class),
                                                SYMBOL(class_String),
                                                SYMBOL(rt_enter),
                                                SYMBOL(rt_iterate),
                                                SYMBOL(rt_count),
                                                SYMBOL(rt_watch_loop),
                                                SYMBOL(rt_new),
                                                SYMBOL(rt_new_array),
                                                SYMBOL(rt_new_arrays),
                                                SYMBOL(rt_new_filled_array),
                                                SYMBOL(rt_array_of),
                                                SYMBOL(rt_is_instance),
                                                SYMBOL(rt_interface_method),
                                                SYMBOL(rt_initialize),
                                                SYMBOL(rt_check_cast),
                                                SYMBOL(rt_check_store),
                                                SYMBOL(rt_fail_null),
                                                SYMBOL(rt_fail_index),
                                                SYMBOL(rt_fail_division),
                                                SYMBOL(rt_throw),
                                                SYMBOL(rt_to_int),
                                                SYMBOL(rt_to_long),
                                                SYMBOL(rt_remainder),
                                                SYMBOL(rt_note_array),
                                                SYMBOL(rt_note_state),
                                                SYMBOL(rt_note_value),
                                                SYMBOL(rt_note_element),
                                                SYMBOL(rt_note_entry),
                                                SYMBOL(rt_note_step),
                                                SYMBOL(rt_note_mark),
                                                SYMBOL(rt_note_return),
                                                SYMBOL(rt_note_path),
                                                SYMBOL(rt_steps_taken),
                                                SYMBOL(rt_start_meter),
                                                SYMBOL(rt_end_meter),
                                                SYMBOL(rt_disturb),
                                                SYMBOL(_setjmp),
                                                SYMBOL(memset),
                                                SYMBOL(memmove)};

static int compare_symbol(const void *name, const void *symbol) {
    return strcmp(name, ((const LibrarySymbol *)symbol)->name);
}

static const LibrarySymbol *find_symbol(const char *name) {
    return bsearch(name, library_symbols, (size_t)library_symbol_count, sizeof(LibrarySymbol),
                   compare_symbol);
}

bool library_has_symbol(const char *name) { return find_symbol(name) != NULL; }

static void print_error(void *unused, const char *message) {
    (void)unused;
    fprintf(stderr, "assay-worker: %s\n", message);
}

static void add_variables(TCCState *state) {
    for (int index = 0; index < COUNT_OF(runtime_variables); index++)
        tcc_add_symbol(state, runtime_variables[index].name, runtime_variables[index].address);
    tcc_add_symbol(state, "rt_first_counter", rt_counters);
}

static void add_symbols(TCCState *state, const Unit *unit) {
    if (!LIBTCC_TAKES_ADDRESSES) add_variables(state);
    for (int index = 0; index < COUNT_OF(runtime_symbols); index++)
        tcc_add_symbol(state, runtime_symbols[index].name, runtime_symbols[index].address);
    FOR_EACH (name, unit->library_symbols) {
        const LibrarySymbol *symbol = find_symbol(name);
        if (symbol && symbol->address != &class_Class && symbol->address != &class_String)
            tcc_add_symbol(state, name, symbol->address);
    }
}

/* libtcc takes a symbol that it is given twice for an error. */
static void add_hot_symbols(TCCState *state) {
    for (const LibrarySymbol *symbol = hot_prelude_symbols; symbol->name; symbol++)
        if (symbol->address && !tcc_get_symbol(state, symbol->name))
            tcc_add_symbol(state, symbol->name, symbol->address);
}

static Buffer prelude(Arena *arena, const char *header, bool spells_addresses) {
    Buffer text = {.arena = arena};
    buffer_add(&text, header);
    if (!spells_addresses) {
        buffer_add(&text, "extern long rt_first_counter[];\n#define rt_counters rt_first_counter\n");
        return text;
    }
    for (int index = 0; index < COUNT_OF(runtime_variables); index++)
        buffer_format(&text, runtime_variables[index].definition, runtime_variables[index].address);
    buffer_format(&text, "#define rt_counters ((long*)%p)\n", (void *)rt_counters);
    return text;
}

/* The class library's symbols are spelt as their addresses too. */
Buffer loader_hot_source(Unit *unit) {
    Buffer text = prelude(unit->arena, library_hot_prelude, true);
    buffer_add(&text, unit->tiers->hot_declarations);
    FOR_EACH (name, unit->tiers->library_symbols) {
        const LibrarySymbol *symbol = find_symbol(name);
        if (symbol) buffer_format(&text, "#define %s (*(__typeof__(%s)*)%p)\n", name, name, symbol->address);
    }
    buffer_add(&text, buffer_text(&unit->tiers->hot_definitions));
    return text;
}

/* A name without an extension is taken for C, unless libtcc is told that the file is binary. */
static bool add_object(TCCState *state, const char *path) {
    tcc_set_options(state, "-xb");
    return tcc_add_file(state, path) == 0;
}

/* NULL if libtcc rejects the C or the object file. */
static TCCState *compile(Unit *unit, const char *object_path) {
    compiler_memory_use(unit->definitions.arena);
    TCCState *state = tcc_new();
    tcc_set_error_func(state, NULL, print_error);
    tcc_set_options(state, "-nostdlib -nostdinc -w");
    tcc_set_output_type(state, TCC_OUTPUT_MEMORY);
    Buffer start = prelude(unit->arena, library_prelude, LIBTCC_TAKES_ADDRESSES);
    if (tcc_compile_string(state, unit_text(unit, buffer_text(&start))) != 0 ||
        (object_path && !add_object(state, object_path))) {
        tcc_delete(state);
        return NULL;
    }
    add_symbols(state, unit);
    if (object_path) add_hot_symbols(state);
    return state;
}

struct Loaded {
    TCCState *state;
    Arena *arena;
    CodeMemory code;
};

Loaded *loader_load_with(Unit *unit, const char *object_path) {
    Loaded *loaded = NEW(unit->arena, Loaded);
    *loaded = (Loaded){.state = compile(unit, object_path), .arena = unit->arena};
    if (loaded->state && compiler_relocate(loaded->state, &loaded->code)) return loaded;
    if (loaded->state) loader_unload(loaded);
    return NULL;
}

Loaded *loader_load(Unit *unit) { return loader_load_with(unit, NULL); }

void *const *loader_keep(Unit *unit, const char *table) {
    TCCState *state = compile(unit, NULL);
    if (state && compiler_relocate_to_keep(state)) return tcc_get_symbol(state, table);
    if (state) tcc_delete(state);
    return NULL;
}

void loader_forget_kept(void) { compiler_forget_kept(); }

void *const *loader_table(Loaded *loaded, const char *name) { return tcc_get_symbol(loaded->state, name); }

void loader_unload(Loaded *loaded) {
    compiler_memory_use(loaded->arena);
    tcc_delete(loaded->state);
    compiler_free_code(loaded->code);
}
