/* `--roster`. Each of these complains if it returns false or NULL. */
#ifndef ASSAY_HARNESS_CLI_ROSTER_H
#define ASSAY_HARNESS_CLI_ROSTER_H

#include "harness/cli/cli.h"
#include "harness/judge/gradebook/gradebook.h"

Gradebook *roster_open(const Options *options);
/* The one that `--format` knows it by. */
const Format *roster_format(const Gradebook *book);
/* Does nothing if the column of the grade is known already. */
bool roster_choose_assignment(const Options *options, Gradebook *book, const char *default_title);
/* For `grade`, whose paths after the first are the class. */
bool roster_check_class(const Options *options, Gradebook *book);
bool roster_join(const Options *options, Gradebook *book);
/* For a job with `--out` and no roster: whether it would replace no roster that was filled in. */
bool roster_may_be_left_out(const Options *options);

#endif
