/* This is where `assay` starts. Each command describes itself in a Command: its name, the options and
 * operands that it takes, and the function that runs it. The same descriptions drive getopt_long, the checks
 * of usage and the help text, so the three cannot disagree. */
#include "harness/cli/cli.h"

#include "harness/host/allowance.h"

#include <getopt.h>
#include <sys/resource.h>
#include <unistd.h>

enum { OUTPUT_BUFFER_SIZE = 1 << 16, SMALLEST_STACK = 128 << 10 };

/* getopt's code for the first of a command's own options. */
enum { FIRST_OWN_OPTION = 256, MOST_OWN_OPTIONS = 16 };

static const Command *const commands[] = {
    &check_command, &grade_command,  &test_command,    &report_command, &gradescope_command,
    &init_command,  &verify_command, &explore_command, &duel_command,   &graph_command,
    &serve_command, &run_command,    &compile_command, &doctor_command};

static const struct {
    struct option option;
    const char *value, *purpose;
} known_options[] = {
    {{"method", required_argument, NULL, 'm'},
     "NAME",
     "Which method: NAME, CLASS.NAME or 'NAME(int)'; or which class, where one is tested whole"},
    {{"provided", required_argument, NULL, 'p'},
     "PATH",
     "Java and data that the course gives out: a folder, a file or an archive; may be repeated"},
    {{"format", required_argument, NULL, 'f'},
     "FORMAT",
     "One of those below (default: text); for a folder of outputs, several with commas between"},
    {{"out", required_argument, NULL, 'o'},
     "PATH",
     "Where to write: a folder for the outputs (by default all), or for `gradescope` the ZIP"},
    {{"title", required_argument, NULL, 't'},
     "TEXT",
     "The exercise's name in reports and gradebooks (default: the reference's name, or what it tests)"},
    {{"roster", required_argument, NULL, 'r'},
     "FILE",
     "Moodle's grading worksheet or Canvas's gradebook export, to be given back filled in"},
    {{"layout", required_argument, NULL, 'l'},
     "NAME",
     "canvas, moodle, blackboard, brightspace, gradescope or plain (default: by the names)"},
    {{"shard", required_argument, NULL, 's'}, "I/N", "Grade only part I of N; implies --sources"},
    {{"sources", no_argument, NULL, 'k'},
     "",
     "Put the source and its counts by line in the JSON, as --out does"},
    {{"audience", required_argument, NULL, 'a'},
     "WHO",
     "instructor (the default), or student to show nothing of hidden tests or the reference"},
    {{"jobs", required_argument, NULL, 'j'},
     "N",
     "How many cores to spread the work over (default: all that there is memory for)"},
    {{"encoding", required_argument, NULL, 'e'},
     "NAME",
     "The encoding of the Java files that would be refused as not UTF-8"},
    {{"counts", no_argument, NULL, 'c'}, "", "Print the counts on standard error at the end"},
    {{"emit", required_argument, NULL, 'i'},
     "c|ir",
     "Print the generated C, or the intermediate representation"},
    {{"help", no_argument, NULL, 'h'}, "", "Show this help"},
};

static int print_overview(FILE *stream, int status) {
    fputs("assay grades Java against an annotated reference: the values, and how the code gets them.\n\n",
          stream);
    for (int index = 0; index < COUNT_OF(commands); index++)
        fprintf(stream, "  assay %-10s %-25s %s\n", commands[index]->name, commands[index]->operands,
                commands[index]->purpose);
    fputs("\n`assay COMMAND --help` lists a command's options.\n"
          "Exit status: 0 passed, 1 the code failed, 2 the call or the reference is wrong, 3 could not "
          "judge.\n",
          stream);
    return status;
}

static void print_option(OwnOption option) {
    printf("  --%s %-*s %s\n", option.name, 15 - (int)strlen(option.name), option.value, option.purpose);
}

static int print_help(const Command *command) {
    printf("usage: assay %s [OPTIONS]%s%s\n\n%s.\n\n", command->name, *command->operands ? " " : "",
           command->operands, command->purpose);
    for (int index = 0; index < COUNT_OF(known_options); index++) {
        const struct option *option = &known_options[index].option;
        if (takes_option(command, option->val))
            print_option((OwnOption){option->name, known_options[index].value, known_options[index].purpose});
    }
    for (const OwnOption *own = command->own_options; own && own->name; own++) print_option(*own);
    if (strchr(command->options, 'f')) fputs("\nformats:", stdout);
    for (const Format *format = formats; format->name && strchr(command->options, 'f'); format++)
        if (format->scope != SCOPE_OF_PLATFORM || command != &grade_command) printf(" %s", format->name);
    if (strchr(command->options, 'f')) putchar('\n');
    printf("\nexample: %s\n", command->example);
    return EXIT_ALL_PASSED;
}

/* A command's own option hides a common one of the same name. */
static void list_options(const Command *command, struct option *table) {
    int count = 0;
    for (const OwnOption *own = command->own_options; own && own->name; own++, count++)
        table[count] = (struct option){own->name, own->value[0] ? required_argument : no_argument, NULL,
                                       FIRST_OWN_OPTION + count};
    for (int index = 0; index < COUNT_OF(known_options); index++)
        table[count++] = known_options[index].option;
}

static int start_command(const Command *command, int count, char **arguments) {
    static Arena arena;
    struct option table[MOST_OWN_OPTIONS + COUNT_OF(known_options) + 1] = {0};
    list_options(command, table);
    Options options = {.arena = &arena};
    for (int letter, index = 0; (letter = getopt_long(count, arguments, ":h", table, &index)) != -1;) {
        if (letter == 'h') return print_help(command);
        if (letter == ':') return complain("%s needs a value", arguments[optind - 1]);
        if (letter == '?')
            return complain("there is no option `%s`; see `assay %s --help`", arguments[optind - 1],
                            command->name);
        if (letter >= FIRST_OWN_OPTION)
            PUSH(&arena, options.own, ((GivenOption){table[index].name, optarg ? optarg : ""}));
        else if (!takes_option(command, letter))
            return complain("`%s` has no option --%s", command->name, table[index].name);
        else if (set_option(&options, letter, optarg))
            return EXIT_WRONG_CALL;
    }
    options.paths = arguments + optind;
    options.path_count = count - optind;
    if (options.path_count < command->least || (command->most && options.path_count > command->most))
        return complain("usage: assay %s [OPTIONS] %s", command->name, command->operands);
    return check_formats(command, &options) ? EXIT_WRONG_CALL : command->run(&options);
}

static int dispatch(int count, char **arguments) {
    if (count < 2) return print_overview(stderr, EXIT_WRONG_CALL);
    bool asks_help = strcmp(arguments[1], "help") == 0 && count > 2;
    const char *word = arguments[1 + asks_help];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        return print_overview(stdout, EXIT_ALL_PASSED);
    if (strcmp(word, "--version") == 0) return puts("assay " ASSAY_VERSION) < 0;
    for (int index = 0; index < COUNT_OF(commands); index++)
        if (strcmp(word, commands[index]->name) == 0)
            return asks_help ? print_help(commands[index])
                             : start_command(commands[index], count - 1, arguments + 1);
    return complain("there is no command `%s`; see `assay --help`", word);
}

static void end_without_memory(void) { _exit(out_of_memory()); }

/* With less, the judge could die of a signal and say nothing. */
static int refuse_small_stack(void) {
    complain("this host allows too little stack: %ld KB (ulimit -s); assay needs %d KB",
             host_limit(RLIMIT_STACK) >> 10, SMALLEST_STACK >> 10);
    return EXIT_NOT_JUDGED;
}

int main(int count, char **arguments) {
    static char buffer[OUTPUT_BUFFER_SIZE];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    arena_last_resort = end_without_memory;
    int status =
        host_limit(RLIMIT_STACK) < SMALLEST_STACK ? refuse_small_stack() : dispatch(count, arguments);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    if (!has_complained()) complain("the results could not be written: %m");
    return EXIT_NOT_JUDGED;
}
