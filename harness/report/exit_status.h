/* How `assay` and `assay-serve` end. */
#ifndef ASSAY_HARNESS_REPORT_EXIT_STATUS_H
#define ASSAY_HARNESS_REPORT_EXIT_STATUS_H

typedef enum { EXIT_ALL_PASSED, EXIT_CODE_FAILED, EXIT_WRONG_CALL, EXIT_NOT_JUDGED } ExitStatus;

#endif
