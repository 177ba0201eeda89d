/* These handlers list a course's students, remove and readmit them, remove a teacher, and let one who has
 * forgotten their password set a new one. Removing deletes no work, so it can be undone. */
#include "harness/serve/teaching/teaching.h"

enum { LINK_KEY_LENGTH = 32, LINK_DIGEST_BYTES = 32, LINK_SECONDS = 48 * 60 * 60 };

void list_students(ApiCall *call) {
    call->answer = SQL_TEXT(call,
                            "SELECT json_object('code', code, 'teacher_code', teacher_code, "
                            "'teachers', (SELECT json_group_array(name) FROM (SELECT name FROM members JOIN "
                            "players ON players.id = player "
                            "WHERE course = ?1 AND role = 'teacher' ORDER BY name)), "
                            "'students', (SELECT json_group_array(name) FROM (SELECT name FROM members JOIN "
                            "players ON players.id = player "
                            "WHERE course = ?1 AND role = 'student' ORDER BY name)), "
                            "'removed', (SELECT json_group_array(name) FROM (SELECT name FROM "
                            "removed_students JOIN players ON players.id = player "
                            "WHERE course = ?1 ORDER BY name))) FROM courses WHERE id = ?1",
                            TEXT(call->operands[0]));
}

static long find_student(ApiCall *call, const char *course, const char *name) {
    long student = account_named(call, name);
    if (!SQL_ROW(call, "SELECT 1 FROM members WHERE course = ?1 AND player = ?2 AND role = 'student'",
                 TEXT(course), NUMBER(student)))
        refuse(call, MHD_HTTP_NOT_FOUND, "The course has no such student.");
    return student;
}

void remove_student(ApiCall *call) {
    const char *course = call->operands[0];
    long student = find_student(call, course, call->operands[1]);
    SQL(call, "DELETE FROM members WHERE course = ?1 AND player = ?2", TEXT(course), NUMBER(student));
    SQL(call, "INSERT INTO removed_students VALUES (?1, ?2)", TEXT(course), NUMBER(student));
    list_students(call);
}

/* Only someone who once joined can be made a student, since the teachers then see their work. */
void readmit_student(ApiCall *call) {
    const char *course = call->operands[0];
    long student = account_named(call, call->operands[1]);
    if (!SQL_ROW(call, "DELETE FROM removed_students WHERE course = ?1 AND player = ?2 RETURNING player",
                 TEXT(course), NUMBER(student)))
        refuse(call, MHD_HTTP_NOT_FOUND, "No one of that name was removed from the course.");
    SQL(call, "INSERT OR IGNORE INTO members (course, player, role) VALUES (?1, ?2, 'student')", TEXT(course),
        NUMBER(student));
    list_students(call);
}

/* They know the teachers' code, so it is drawn again. No one removes themselves, so a teacher always stays.
 */
void remove_teacher(ApiCall *call) {
    const char *course = call->operands[0];
    if (!SQL_ROW(
            call,
            "DELETE FROM members WHERE course = ?1 AND player = ?2 AND role = 'teacher' AND player <> me() "
            "RETURNING player",
            TEXT(course), NUMBER(account_named(call, call->operands[1]))))
        refuse(call, MHD_HTTP_NOT_FOUND, "The course has no other teacher of that name.");
    SQL(call, "UPDATE courses SET teacher_code = upper(?2) WHERE id = ?1", TEXT(course),
        TEXT(random_text(call->arena, TEACHER_CODE_LENGTH)));
    list_students(call);
}

/* ---- Password links */

/* Whoever has the link has the account, so it must open no course to its teacher that they do not teach. A
 * removed student can still read their own work. An open course with no teacher has nothing to guard. */
static bool opens_other_courses(ApiCall *call, long student, long teacher) {
    return SQL_ROW(call,
                   "SELECT 1 FROM allowed_teachers WHERE player = ?1 UNION ALL "
                   "SELECT 1 FROM members WHERE player = ?1 AND role = 'teacher' UNION ALL "
                   "SELECT 1 FROM courses WHERE id IN (SELECT course FROM members WHERE player = ?1 "
                   "UNION SELECT course FROM removed_students WHERE player = ?1 "
                   "EXCEPT SELECT course FROM members WHERE player = ?2 AND role = 'teacher') "
                   "AND (NOT is_open OR id IN (SELECT course FROM members WHERE role = 'teacher'))",
                   NUMBER(student), NUMBER(teacher));
}

static const char *link_digest(ApiCall *call, const char *key) {
    return digest_text(call->arena, bytes_of(key), LINK_DIGEST_BYTES);
}

void make_password_link(ApiCall *call) {
    long student = find_student(call, call->operands[0], call->operands[1]);
    if (opens_other_courses(call, student, call->player))
        refuse(call, MHD_HTTP_FORBIDDEN,
               "This student also teaches here, or has joined a course that you do not teach. So only "
               "whoever runs the site can reset their password, with `assay serve reset %s`.",
               call->operands[1]);
    const char *key = random_text(call->arena, LINK_KEY_LENGTH);
    call->answer = SQL_TEXT(call,
                            "INSERT OR REPLACE INTO password_links SELECT id, ?2, me(), ?3, password, "
                            "unixepoch() + ?4 FROM players WHERE id = ?1 "
                            "RETURNING json_object('key', ?5, 'expires', expires)",
                            NUMBER(student), TEXT(call->operands[0]), TEXT(link_digest(call, key)),
                            NUMBER(LINK_SECONDS), TEXT(key));
}

static long owner_of_link(ApiCall *call) {
    Cells link =
        SQL_ROW(call,
                "SELECT id, teacher FROM password_links JOIN players ON id = player WHERE digest = ?1 "
                "AND expires > unixepoch() AND password = old_password",
                TEXT(link_digest(call, required_text(call, "key", LONGEST_ID))));
    if (!link || opens_other_courses(call, number_in(link[0]), number_in(link[1])))
        refuse(call, MHD_HTTP_NOT_FOUND,
               "This link has been used, or is too old. Ask your teacher for a new one.");
    return number_in(link[0]);
}

/* With no password, it only tells whose the link is. The link is looked up again after the hashing, since
 * another call may have used it meanwhile. */
void use_password_link(ApiCall *call) {
    const char *password = optional_text(call, "password", LONGEST_PASSWORD);
    call->answer = SQL_TEXT(call, "SELECT json_object('name', name) FROM players WHERE id = ?1",
                            NUMBER(owner_of_link(call)));
    if (!password) return;
    const char *hash = hash_password(call, password);
    call->player = owner_of_link(call);
    call->session = NULL;
    set_password(call, hash);
}
