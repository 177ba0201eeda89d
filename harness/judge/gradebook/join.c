/* Decides whose row each work goes to.
 *
 * A student's own work needs both the id and the name of a row. The id alone is not enough: in Moodle a
 * group's id looks just like a participant's, and participants are numbered anew for each assignment. A
 * group's work goes to the rows that have the group's name in the column of groups. Work that fits no row is
 * left for the summary to list, and anything that could be read in two ways is refused. */
#include "harness/judge/gradebook/gradebook.h"

#include "harness/judge/intake/name_parts.h"

const char *gradebook_enrol(Gradebook *book, const char *id, const char *name, SheetRow row) {
    const char *problem = sheet_check_width(&book->sheet, book->arena, row);
    if (problem) return problem;
    const Enrolled *twin = gradebook_student(book, id);
    if (twin)
        return arena_format(book->arena, "lines %d and %d both have the id %s",
                            sheet_line(&book->sheet, twin->row), sheet_line(&book->sheet, row), id);
    *(int *)(table_entry(&book->students_by_id, id, strlen(id))->value = NEW(book->arena, int)) =
        book->students.count;
    PUSH(book->arena, book->students, ((Enrolled){id, name, row, NO_WORK}));
    return NULL;
}

Enrolled *gradebook_student(const Gradebook *book, const char *id) {
    const int *index = table_find(&book->students_by_id, id, strlen(id));
    return index ? &book->students.items[*index] : NULL;
}

typedef LIST(Enrolled *) Members;

/* The students under each name in one column. */
typedef struct {
    int column;
    /* By name_key: as it is, and in ASCII alone. */
    Table by_key, by_ascii_key;
    /* How many of the works are from one of these groups. */
    int work_count;
} Groups;

typedef struct {
    Gradebook *book;
    Arena scratch;
    /* NULL if the class did not hand in by groups. */
    const Groups *groups;
} Join;

/* ---- Students */

/* With blind marking, Moodle's download calls everyone `Participant`, and so does the worksheet's first cell.
 */
static Enrolled *author_of(Join *join, const GradedWork *work) {
    Arena *arena = &join->scratch;
    Enrolled *student = gradebook_student(join->book, work->sender.id);
    if (!student || work->platform != join->book->platform || !*work->sender.name) return NULL;
    const char *blind_name = arena_format(arena, "%s %s", work->sender.name, work->sender.id);
    return is_same_person(arena, work->sender.name, student->name) ||
                   (work->platform == PLATFORM_MOODLE &&
                    is_same_person(arena, blind_name, student->row.items[0].text))
               ? student
               : NULL;
}

/* Canvas names a group's work for the group, but gives it the id of one member. It numbers the groups that it
 * makes, and that tells a group's name from some other person's. */
static Enrolled *representative_of(const Join *join, const GradedWork *work) {
    Enrolled *student = gradebook_student(join->book, work->sender.id);
    return student && work->platform == PLATFORM_CANVAS && join->book->platform == PLATFORM_CANVAS &&
                   strpbrk(work->sender.name, DIGITS) && !strpbrk(student->name, DIGITS)
               ? student
               : NULL;
}

/* ---- Groups */

static void add_member(Table *table, const char *key, Enrolled *student) {
    TableEntry *entry = table_entry(table, key, strlen(key));
    if (!entry->value) entry->value = NEW(table->arena, Members);
    PUSH(table->arena, *(Members *)entry->value, student);
}

static const char *group_name(const Groups *groups, const Enrolled *student) {
    return student->row.items[groups->column].text;
}

/* NULL if the work is not from one of these groups. */
static const Members *members_of(Join *join, const Groups *groups, const GradedWork *work) {
    if (!groups || work->platform != join->book->platform) return NULL;
    bool only_ascii = is_badly_encoded(work->sender.name);
    const char *key = name_key(&join->scratch, work->sender.name, only_ascii);
    const Members *members =
        *key ? table_find(only_ascii ? &groups->by_ascii_key : &groups->by_key, key, strlen(key)) : NULL;
    if (!members || work->platform == PLATFORM_MOODLE) return members;
    FOR_EACH (member, *members)
        if (strcmp(member->id, work->sender.id) == 0) return members;
    return NULL;
}

static Groups *groups_in(Join *join, int column) {
    Arena *arena = &join->scratch;
    Groups *groups = NEW(arena, Groups);
    *groups = (Groups){column, {.arena = arena}, {.arena = arena}, 0};
    for (int index = 0; index < join->book->students.count; index++) {
        Enrolled *student = &join->book->students.items[index];
        add_member(&groups->by_key, name_key(arena, group_name(groups, student), false), student);
        add_member(&groups->by_ascii_key, name_key(arena, group_name(groups, student), true), student);
    }
    FOR_EACH (work, join->book->works) groups->work_count += members_of(join, groups, &work) != NULL;
    return groups;
}

/* The column that names the most works. In Moodle all hand in by groups or none does, so it must also name as
 * many as the students' own names do: a marker's name may be a student's too. */
static const char *choose_groups(Join *join) {
    Gradebook *book = join->book;
    int authored = 0;
    const Groups *rival = NULL;
    FOR_EACH (work, book->works) authored += book->platform == PLATFORM_MOODLE && author_of(join, &work);
    FOR_EACH (column, book->group_columns) {
        const Groups *groups = groups_in(join, column);
        int most = join->groups ? join->groups->work_count : 0;
        if (!groups->work_count || groups->work_count < authored || groups->work_count < most) continue;
        rival = groups->work_count == most ? join->groups : NULL;
        join->groups = groups;
    }
    const SheetCell *headings = book->sheet.rows.items[0].items;
    return rival ? arena_format(book->arena, "either `%s` or `%s` could be the column of the groups",
                                headings[rival->column].text, headings[join->groups->column].text)
                 : NULL;
}

/* ---- Giving */

static const char *give(Gradebook *book, int index, Enrolled *student) {
    GradedWork *work = &book->works.items[index];
    if (student->work != NO_WORK) {
        Student other = book->works.items[student->work].sender;
        return arena_format(book->arena,
                            "the work of both `%s` (%s) and `%s` (%s) would go to %s, on line %d", other.name,
                            other.id, work->sender.name, work->sender.id, student->name,
                            sheet_line(&book->sheet, student->row));
    }
    student->work = index;
    work->row_count++;
    return NULL;
}

/* Groups whose names differ only in punctuation, as `1.1` and `11` do, are told apart by the exact name. */
static const char *give_to_members(const Join *join, int index, Members members) {
    const char *name = join->book->works.items[index].sender.name, *problem = NULL;
    const char *meant = group_name(join->groups, members.items[0]);
    FOR_EACH (member, members)
        if (strcmp(group_name(join->groups, member), name) == 0) meant = name;
    FOR_EACH (member, members) {
        const char *own = group_name(join->groups, member);
        if (strcmp(own, meant) == 0)
            problem = give(join->book, index, member);
        else if (meant != name)
            problem = arena_format(join->book->arena, "the download's `%s` could be the group `%s` or `%s`",
                                   name, meant, own);
        if (problem) break;
    }
    return problem;
}

static const char *give_work(Join *join, int index) {
    GradedWork *work = &join->book->works.items[index];
    const Members *members = members_of(join, join->groups, work);
    if (members) return give_to_members(join, index, *members);
    Enrolled *student = author_of(join, work);
    if (!student) work->lacks_members = (student = representative_of(join, work)) != NULL;
    return student ? give(join->book, index, student) : NULL;
}

static const char *explain_no_match(const Gradebook *book) {
    GradedWork first = book->works.items[0];
    const Enrolled *student = gradebook_student(book, first.sender.id);
    if (first.platform != book->platform)
        return arena_format(book->arena, "this roster is from %s, and fits only that platform's own download",
                            platform_name(book->platform));
    return arena_format(book->arena,
                        "no submission has both the id and the name of a row, or the name of a group; `%s` "
                        "has the id %s, which here is %s",
                        first.sender.name, first.sender.id,
                        student ? arena_format(book->arena, "`%s`", student->name) : "no one's");
}

const char *gradebook_join(Gradebook *book) {
    Join join = {.book = book};
    bool has_match = !book->works.count;
    for (int index = 0; index < book->students.count; index++) book->students.items[index].work = NO_WORK;
    const char *problem = choose_groups(&join);
    for (int index = 0; index < book->works.count && !problem; index++) {
        problem = give_work(&join, index);
        has_match |= book->works.items[index].row_count > 0;
    }
    arena_release(&join.scratch);
    return problem || has_match ? problem : explain_no_match(book);
}
