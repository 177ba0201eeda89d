#include "harness/cli/cli.h"

static int refuse(const Options *options) {
    return complain("this command is not built yet%s", options->arena ? "" : ".");
}

const Command explore_command = {
    "explore", "FILE", "List the inputs that reach each behaviour of a method", "", "", 0, 0, refuse, NULL};

const Command duel_command = {
    "duel", "SECRET ATTEMPT", "Find inputs on which two methods differ", "", "", 0, 0, refuse, NULL};
