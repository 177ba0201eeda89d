/* usage: assay-tests [--update] [PART_OF_A_NAME...]
 * Run from the source root. It tests the `assay` that is beside it. */
#include "grammar/support/table.h"
#include "tests/unit/cases.h"
#include "tests/unit/unit.h"

#include <CUnit/Basic.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

/* CUnit passes nothing to a test, so each finds itself here by its name. */
static Arena arena = {.is_inherited = true};
static Table tests_by_name = {.arena = &arena};
static UnitTest *unit_tests;

void unit_register(UnitTest *test) {
    test->next = unit_tests;
    unit_tests = test;
}

static void *current_test(void) {
    const char *name = CU_get_current_test()->pName;
    return table_find(&tests_by_name, name, strlen(name));
}

static void run_unit_test(void) {
    static Arena scratch;
    const UnitTest *test = current_test();
    test->run(&(Fixture){.arena = &scratch});
    arena_release(&scratch);
}

static void report_case(void) {
    const Case *test = current_test();
    if (!test->has_passed) printf("\nFAILED %s\n%s", test->path, test->explanation);
    CU_assertImplementation(test->has_passed, 1, "the case passes", test->path, "", CU_FALSE);
}

static bool is_selected(const char *name, char **filters) {
    for (char **filter = filters; *filter; filter++)
        if (strstr(name, *filter)) return true;
    return !*filters;
}

static void add_test(CU_pSuite suite, const char *name, CU_TestFunc function, void *test) {
    table_entry(&tests_by_name, name, strlen(name))->value = test;
    CU_add_test(suite, name, function);
}

static void add_unit_tests(char **filters) {
    CU_pSuite suite = CU_add_suite("units", NULL, NULL);
    for (UnitTest *test = unit_tests; test; test = test->next)
        if (is_selected(test->name, filters)) add_test(suite, test->name, run_unit_test, test);
}

/* AddressSanitizer cannot start under a limit on address space. */
static bool suits_build(const char *path) {
#ifdef __SANITIZE_ADDRESS__
    return !strstr(path, "/unsanitized/");
#else
    (void)path;
    return true;
#endif
}

static CaseList add_cases(char **filters, bool updates) {
    CU_pSuite suite = CU_add_suite("cases", NULL, NULL);
    CaseList selected = {0};
    FOR_EACH (test, cases_find(&arena)) {
        if (!is_selected(test->path, filters) || !suits_build(test->path)) continue;
        test->updates = updates;
        add_test(suite, test->path, report_case, test);
        PUSH(&arena, selected, test);
    }
    return selected;
}

static bool prepare_environment(void) {
    char root[PATH_MAX], program[PATH_MAX];
    if (!file_exists("tests/cases") || !getcwd(root, sizeof root) || !realpath("/proc/self/exe", program))
        return false;
    const char *build = dirname(program), *path = getenv("PATH");
    setenv("ROOT", root, true);
    setenv("BUILD", build, true);
    setenv("PATH", arena_format(&arena, "%s:%s", build, path ? path : "/usr/bin:/bin"), true);
    setenv("LC_ALL", "C", true);
    unsetenv("NO_COLOR");
    return true;
}

int main(int count, char **arguments) {
    bool updates = count > 1 && strcmp(arguments[1], "--update") == 0;
    char **filters = arguments + 1 + updates;
    if (!prepare_environment() || CU_initialize_registry() != CUE_SUCCESS) {
        fputs("assay-tests: run this from the source root\n", stderr);
        return EXIT_FAILURE;
    }
    add_unit_tests(filters);
    cases_run(&arena, add_cases(filters, updates));
    CU_basic_set_mode(CU_BRM_NORMAL);
    CU_basic_run_tests();
    if (!tests_by_name.count) fputs("assay-tests: no test has such a name\n", stderr);
    bool has_passed = tests_by_name.count && !CU_get_number_of_failure_records();
    CU_cleanup_registry();
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
