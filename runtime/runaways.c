/* Code that runs away in one JUnit test mostly does so in all, and each would cost its whole limit. So a test
 * that has run long is reviewed once. It is cut short if it is then at a place where several earlier tests
 * were, and each of those was stopped in the end. A test that is busy anywhere else keeps its whole limit. */
#include "runtime/machine.h"

enum { MOST_AT_ONE_SITE = 3, MOST_RUNAWAYS = 16 };

static struct {
    /* Where each was at its review. If the running test was admitted, its site comes after them. */
    int sites[MOST_RUNAWAYS], count;
    bool is_admitted;
} runaways;

bool runaways_admit(int site) {
    int here = 0;
    for (int index = 0; index < runaways.count; index++) here += runaways.sites[index] == site;
    runaways.is_admitted = here < MOST_AT_ONE_SITE && runaways.count < MOST_RUNAWAYS;
    if (runaways.is_admitted) runaways.sites[runaways.count] = site;
    return runaways.is_admitted;
}

void runaways_end_test(bool was_stopped) {
    runaways.count += runaways.is_admitted && was_stopped;
    runaways.is_admitted = false;
}

void runaways_forget(void) { runaways.count = 0; }
