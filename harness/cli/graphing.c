#include "harness/cli/cli.h"

static int refuse(const Options *options) {
    return complain("this command is not built yet%s", options->arena ? "" : ".");
}

const Command graph_command = {
    "graph", "FILE", "Draw a method's program graph and list its test paths", "", "", 0, 0, refuse, NULL};
