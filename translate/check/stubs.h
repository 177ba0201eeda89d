/* Stubs: code that stops a test as unsupported, put in the place of what assay cannot run. */
#ifndef ASSAY_TRANSLATE_CHECK_STUBS_H
#define ASSAY_TRANSLATE_CHECK_STUBS_H

#include "translate/check/program.h"

typedef struct {
    const Source *source;
    Span span;
} Stretch;

struct Stubs {
    /* The diagnostics of earlier rounds whose code is replaced, in the order that they were found. */
    DiagnosticList faults;
    /* The members in which a stub may have taken away a jump, a declaration or a bound that other code relies
     * on. */
    LIST(Stretch) doubtful;
};

/* ---- stubs.c */
/* Replaces the code of each of the program's faults that lies in this file, which has just been parsed. */
void stubs_apply(Program *program, FileNode *node);
/* Whether an error here may be the doing of a stub. */
bool stubs_cast_doubt(const Program *program, const Source *source, Span span);

/* ---- partial.c */
/* Checks the sources as one program, with stubs for what assay cannot run. It is valid if it has no
 * diagnostics. These are then errors that javac would report too, or else what no stub can replace. */
Program *program_with_stubs(Universe *universe, Arena *arena, SourceList sources);

#endif
