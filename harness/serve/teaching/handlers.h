/* What the routes, the web server and the operator's commands call. docs/api.md describes each handler. */
#ifndef ASSAY_HARNESS_SERVE_TEACHING_HANDLERS_H
#define ASSAY_HARNESS_SERVE_TEACHING_HANDLERS_H

#include "harness/serve/call.h"

/* ---- staff.c */
/* Refuses unless the caller teaches the course, and the host has allowed them to. */
void require_staff(ApiCall *call, const char *course);
Handler allow_teacher, disallow_teacher, list_teachers, show_teaching, create_course;

/* ---- drafts.c, archives.c, publishing.c */
Handler show_draft, discard_edits, show_file, save_file, delete_file, move_file, preview_file;
Handler download_course, upload_course;
Handler check_draft, find_weaknesses, publish_draft;

/* ---- students.c, reviews.c */
Handler list_students, remove_student, readmit_student, remove_teacher, make_password_link, use_password_link;
Handler set_due_date, review_attempt;

/* ---- gradings.c, grading_jobs.c */
Handler list_gradings, start_grading, delete_grading, show_grading_file;
/* Clears away what the server's last run left unfinished. */
void teaching_start(ApiCall *call);
/* Ends the commands that are running, and waits until no grading uses the database. */
void teaching_stop(void);

/* ---- uploads.c */
/* Prepares for a body that is a form, or refuses it. */
void upload_open(ApiCall *call);
/* Returns false if the sender should be cut off. */
bool upload_add(Upload *upload, Bytes piece);
/* Gives the form's texts to the call as its fields, or refuses a form that is damaged or too large. */
void upload_close(ApiCall *call);

#endif
