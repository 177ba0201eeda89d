/* Linked with `--wrap=program_check` into a worker for the tests, whose compiler then crashes on demand. */
#include "translate/check/program.h"

#include <stdlib.h>
#include <string.h>

bool real_check(Program *program) __asm__("__real_program_check");
bool crashing_check(Program *program) __asm__("__wrap_program_check");

bool crashing_check(Program *program) {
    FOR_EACH (file, program->files)
        if (strstr(file->source->text, "CRASH THE COMPILER")) abort();
    return real_check(program);
}
