/* What may follow a dot. */
#ifndef ASSAY_TRANSLATE_CHECK_COMPLETION_H
#define ASSAY_TRANSLATE_CHECK_COMPLETION_H

#include "translate/check/types.h"

/* The program calls a method of this name where the cursor is. */
#define CURSOR_NAME "$cursor$"

typedef struct {
    /* `kind` is `method`, `field` or `class`. */
    const char *name, *kind, *declaration;
} Completion;

typedef LIST(Completion) CompletionList;

/* Checks a program whose files have parsed, whatever errors it has. Returns false if the checker never came
 * to the cursor. */
bool program_complete(Program *program, CompletionList *completions);
/* As `char charAt(int index)`, seen through a value of type `site`, which may be NULL. */
const char *describe_declaration(Checker *checker, Method *method, Type *site);

#endif
