/* Bounds what checking one program may cost. Java's subtyping is undecidable, a few lines can make a type of
 * exponential size, and much else costs the square of what a program declares. So the searches that a program
 * can lengthen are counted, along with each byte allocated, and past a limit it is `unsupported`.
 *
 * Work on the library's declarations is not counted, since it is kept from one program to the next. */
#include "translate/check/checker.h"

/* Under a second, or half a gigabyte. It takes a method of some ten thousand variables to come near it. */
enum { MOST_EFFORT = 500 << 20 };

void effort_refuse(Checker *checker, const char *reason) {
    Effort *effort = checker->file->program ? checker->file->program->effort : NULL;
    if (!effort) return;
    diagnostics_add(&checker->file->program->diagnostics, SEVERITY_UNSUPPORTED, effort->source, effort->span,
                    reason);
    checker->file->program->is_refused = true;
    longjmp(effort->escape, 1);
}

void effort_spend(Checker *checker, long amount) {
    Program *program = checker->file->program;
    if (!program || !program->effort || is_trusted(checker->file)) return;
    program->effort->spent += amount;
    if (program->effort->spent + (long)program->arena->size > MOST_EFFORT)
        effort_refuse(checker, "checking this program takes too much work; the limit was reached here");
}

void effort_reach(Checker *checker, Span span) {
    Effort *effort = checker->file->program ? checker->file->program->effort : NULL;
    if (!effort) return;
    effort->source = checker->file->source;
    effort->span = span;
    effort_spend(checker, checker->scope ? EFFORT_OF_SCOPE * (long)checker->scope->depth : 0);
}

void effort_limit(Program *program, void (*work)(Program *program)) {
    if (!program->files.count) return;
    /* The arena also holds the programs that came before. */
    Effort effort = {.spent = -(long)program->arena->size, .source = program->files.items[0]->source};
    program->effort = &effort;
    if (!setjmp(effort.escape)) work(program);
    program->effort = NULL;
}
