#include "harness/cli/cli.h"

static int refuse(const Options *options) {
    return complain("this command is not built yet%s", options->arena ? "" : ".");
}

const Command serve_command = {"serve", "",  "Puzzles, duels and courses in a browser", "", "", 0, 0,
                               refuse,  NULL};
