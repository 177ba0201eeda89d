#include "harness/cli/cli.h"

static int refuse(const Options *options) {
    return complain("this command is not built yet%s", options->arena ? "" : ".");
}

const Command verify_command = {"verify",
                                "REFERENCE...",
                                "Check an instructor's suites, and that their results have not drifted",
                                "",
                                "",
                                0,
                                0,
                                refuse,
                                NULL};
