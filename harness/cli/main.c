/* Reads the command and its options. */
#include "harness/cli/cli.h"

#include <getopt.h>
#include <stdlib.h>

enum { MOST_JOBS = 256, OUTPUT_BUFFER_SIZE = 1 << 16 };

typedef struct {
    const char *name, *operands, *purpose, *example;
    /* The letters of its options, and how many paths it takes; 0 for `most` is any number. */
    const char *options;
    int least, most;
    int (*run)(const Options *options);
} Command;

static const Command commands[] = {
    {"check", "REFERENCE SUBMISSION", "Compare one submission, a file or a folder, with a reference", "assay check Reference.java Search.java", "mfae", 2, 2, command_check},
    {"grade", "REFERENCE SUBMISSIONS...", "Grade a class; each entry of a folder is one submission", "assay grade --format jsonl Reference.java submissions/", "mfaej", 2, 0, command_grade},
    {"run", "FILE...", "Run the class that has main, with standard input", "assay run --counts Main.java < input.txt", "mec", 1, 0, command_run},
    {"compile", "FILE...", "Report errors only, or print the translation", "assay compile --emit ir Main.java", "ei", 1, 0, command_compile},
};

static const struct {
    struct option option;
    const char *value, *purpose;
} known_options[] = {
    {{"method", required_argument, NULL, 'm'}, "NAME", "Only this method, as NAME or CLASS.NAME, or only the scenarios of this class"},
    {{"format", required_argument, NULL, 'f'}, "FORMAT", "text (the default), or json or jsonl for a line of JSON a submission"},
    {{"audience", required_argument, NULL, 'a'}, "WHO", "instructor (the default), or student to show nothing of hidden tests or the reference"},
    {{"jobs", required_argument, NULL, 'j'}, "N", "How many submissions to work on at once (default: one a core)"},
    {{"encoding", required_argument, NULL, 'e'}, "NAME", "Read submissions, or the files to run, in this encoding instead of UTF-8"},
    {{"counts", no_argument, NULL, 'c'}, "", "Print the counts on standard error at the end"},
    {{"emit", required_argument, NULL, 'i'}, "c|ir", "Print the generated C, or the intermediate representation"},
    {{"help", no_argument, NULL, 'h'}, "", "Show this help"},
};

static int print_overview(FILE *stream, int status) {
    fputs("assay grades Java against an annotated reference: the values, and how the code gets them.\n\n", stream);
    for (int index = 0; index < COUNT_OF(commands); index++)
        fprintf(stream, "  assay %-7s %-25s %s\n", commands[index].name, commands[index].operands, commands[index].purpose);
    fputs("\n`assay COMMAND --help` lists a command's options.\n"
          "Exit status: 0 passed, 1 the code failed, 2 the call or the reference is wrong, 3 could not judge.\n", stream);
    return status;
}

static int print_help(const Command *command) {
    printf("usage: assay %s [OPTIONS] %s\n\n%s.\n\n", command->name, command->operands, command->purpose);
    for (int index = 0; index < COUNT_OF(known_options); index++) {
        const struct option *option = &known_options[index].option;
        if (strchr(command->options, option->val))
            printf("  --%s %-*s %s\n", option->name, 15 - (int)strlen(option->name), known_options[index].value, known_options[index].purpose);
    }
    printf("\nexample: %s\n", command->example);
    return EXIT_ALL_PASSED;
}

/* Returns 0, or the exit status for a value that will not do. */
static int set_option(Options *options, int letter, const char *value) {
    char *end = NULL;
    switch (letter) {
    case 'm': options->method = value; return 0;
    case 'c': options->counts = true; return 0;
    case 'e':
        options->encoding = value;
        return encoding_is_known(value) ? 0 : complain("there is no encoding `%s`; `iconv -l` lists them", value);
    case 'f':
        options->is_json = strcmp(value, "json") == 0 || strcmp(value, "jsonl") == 0;
        return options->is_json || strcmp(value, "text") == 0 ? 0 : complain("--format takes text, json or jsonl, not `%s`", value);
    case 'a':
        options->audience = strcmp(value, "student") == 0 ? ASSAY_STUDENT : ASSAY_INSTRUCTOR;
        return options->audience || strcmp(value, "instructor") == 0 ? 0 : complain("--audience takes instructor or student, not `%s`", value);
    case 'i':
        options->emit = strcmp(value, "c") == 0 ? EMIT_C : strcmp(value, "ir") == 0 ? EMIT_IR : EMIT_NOTHING;
        return options->emit ? 0 : complain("--emit takes c or ir, not `%s`", value);
    default: {
        long jobs = strtol(value, &end, 10);
        options->jobs = (int)jobs;
        return !*end && jobs >= 1 && jobs <= MOST_JOBS ? 0 : complain("--jobs takes a number from 1 to %d, not `%s`", MOST_JOBS, value);
    }
    }
}

static int run_command(const Command *command, int count, char **arguments) {
    static Arena arena;
    struct option table[COUNT_OF(known_options) + 1] = {0};
    for (int index = 0; index < COUNT_OF(known_options); index++) table[index] = known_options[index].option;
    Options options = {.arena = &arena};
    for (int letter, index = 0; (letter = getopt_long(count, arguments, ":h", table, &index)) != -1;) {
        if (letter == 'h') return print_help(command);
        if (letter == ':') return complain("%s needs a value", arguments[optind - 1]);
        if (letter == '?') return complain("there is no option `%s`; see `assay %s --help`", arguments[optind - 1], command->name);
        if (!strchr(command->options, letter)) return complain("`%s` has no option --%s", command->name, table[index].name);
        if (set_option(&options, letter, optarg)) return EXIT_WRONG_CALL;
    }
    options.paths = arguments + optind;
    options.path_count = count - optind;
    if (options.path_count < command->least || (command->most && options.path_count > command->most))
        return complain("usage: assay %s [OPTIONS] %s", command->name, command->operands);
    return command->run(&options);
}

static int dispatch(int count, char **arguments) {
    if (count < 2) return print_overview(stderr, EXIT_WRONG_CALL);
    const char *word = arguments[1];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) return print_overview(stdout, EXIT_ALL_PASSED);
    if (strcmp(word, "--version") == 0) return puts("assay " ASSAY_VERSION) < 0;
    for (int index = 0; index < COUNT_OF(commands); index++)
        if (strcmp(word, commands[index].name) == 0) return run_command(&commands[index], count - 1, arguments + 1);
    return complain("there is no command `%s`; see `assay --help`", word);
}

int main(int count, char **arguments) {
    static char buffer[OUTPUT_BUFFER_SIZE];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    int status = dispatch(count, arguments);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    complain("the results could not be written: %m");
    return EXIT_NOT_JUDGED;
}
