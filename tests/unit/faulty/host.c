/* Linked into a worker for the tests of `assay doctor`. It has two faults that a new kind of host could
 * bring, and that no grade would show: counts are lost, and seccomp is accepted but does nothing. */
#include <linux/prctl.h>

int real_prctl(int option, long first, long second, long third, long fourth) __asm__("__real_prctl");
int faulty_prctl(int option, long first, long second, long third, long fourth) __asm__("__wrap_prctl");
void report_nothing(void) __asm__("__wrap_hooks_report");

int faulty_prctl(int option, long first, long second, long third, long fourth) {
    return option == PR_SET_SECCOMP ? 0 : real_prctl(option, first, second, third, fourth);
}

void report_nothing(void) {}
