/* `assay doctor` prints a line for each examination as it ends, and then whether grades can be trusted. */
#include "harness/cli/cli.h"

#include "harness/doctor/doctor.h"

static int command_doctor(const Options *options) {
    static const char *const words[] = {
        [HEALTH_GOOD] = "ok", [HEALTH_LIMITED] = "note", [HEALTH_BAD] = "FAIL"};
    if (options->path_count) return complain("`doctor` takes no files");
    bool is_trusted = true;
    for (const Examination *each = examinations; each->name; each++) {
        Diagnosis diagnosis = each->examine(options->arena);
        printf("%-4s  %-10s  %s\n", words[diagnosis.health], each->name, diagnosis.text);
        fflush(stdout);
        is_trusted &= diagnosis.health != HEALTH_BAD;
    }
    puts(is_trusted ? "\nassay can grade on this host." : "\nDo not grade on this host.");
    return is_trusted ? EXIT_ALL_PASSED : EXIT_NOT_JUDGED;
}

const Command doctor_command = {"doctor",
                                "",
                                "Check that grades can be trusted on this host, and list what it has",
                                "assay doctor",
                                "",
                                0,
                                0,
                                command_doctor,
                                NULL};
