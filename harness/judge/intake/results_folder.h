/* What `--out` writes. It may lie inside the class's folder, where it must not be taken for a student's work.
 */
#ifndef ASSAY_HARNESS_JUDGE_INTAKE_RESULTS_FOLDER_H
#define ASSAY_HARNESS_JUDGE_INTAKE_RESULTS_FOLDER_H

#include "harness/protocol/messages.h"

#define RESULTS_JSON "results.jsonl"
#define RESULTS_HTML "report.html"
#define RESULTS_FEEDBACK "feedback"
#define RESULTS_CSV "grades.csv"
#define RESULTS_CANVAS "canvas.csv"
#define RESULTS_MOODLE "moodle.csv"
#define RESULTS_JUNIT "junit.xml"
/* How the name starts of the hidden folder that a job writes in until it is done. */
#define RESULTS_UNFINISHED ".unfinished-"

/* As list_folder, less the results that a job has written there. The clutter is listed apart. */
bool list_work(Arena *arena, const char *path, TextList *names, TextList *clutter);
/* Whether it is a folder with results in it, at any depth, and nothing else. */
bool holds_only_results(Arena *arena, const char *path);

#endif
