Blackboard's notes give the name. Only the latest attempt counts, even if it has fewer files.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ pack blackboard <<'END'
  > Lab_1_student_01_attempt_2027-01-02-09-00-00.txt = Name: Student 01 (student_01)%0D%0AAssignment: Lab 1
  > Lab_1_student_01_attempt_2027-01-02-09-00-00_Old.java = half
  > Lab_1_student_01_attempt_2027-01-02-10-00-00.txt = Name: Student 01 (student_01)%0D%0AAssignment: Lab 1
  > Lab_1_student_01_attempt_2027-01-02-10-00-00_Twice.java = right
  > Lab_1_student02_attempt_2027-01-02-09-00-00.txt = %EF%BB%BFName: Étudiant (02) (student02)%0A
  > Lab_1_student02_attempt_2027-01-02-09-00-00_work.zip!Twice.java = half
  > Lab_1_student03_attempt_2027-01-02-09-00-00.txt = Name: Student 03 (student03)%0A
  > Lab_1_student04_attempt_2027-01-02-09-00-00_Twice.java = right
  > END
  $ every_form blackboard
  Étudiant (02)#student02: 1
  Student 03#student03: there is no .java file
  #student04: 2
  Student 01#student_01: 2

Brightspace's times are compared as times, and its index is no submission.

  $ pack brightspace <<'END'
  > index.html = <html></html>
  > 601-77 - Student 01 - Mar 4, 2027 905 AM - Twice.java = half
  > 601-77 - Student 01 - Mar 4, 2027 1205 PM - Twice.java = half
  > 601-77 - Student 01 - Mar 4, 2027 105 PM - Twice.java = caller
  > 601-77 - Student 01 - Mar 4, 2027 105 PM - Helper.java = helper
  > 602-77 - 学生 - Apr 1, 2027 1201 AM/work/Twice.java = right
  > 602-77 - 学生 - Mar 31, 2027 1159 PM/work/Twice.java = half
  > 603-77 - Student 03 - Mar 4, 2027 905 AM - report.pdf = binary
  > END
  $ every_form brightspace
  Student 01#601: 2
  Student 03#603: there is no .java file, only report.pdf
  学生#602: 2

A later upload to Brightspace replaces only a file of the same name.

  $ pack uploads <<'END'
  > 601-77 - Student 01 - Mar 4, 2027 905 AM - Twice.java = right
  > 601-77 - Student 01 - Mar 5, 2027 905 AM - README.txt = I forgot this.
  > 602-77 - Student 02 - Mar 4, 2027 905 AM - Twice.java = caller
  > 602-77 - Student 02 - Mar 5, 2027 905 AM - Helper.java = helper
  > 603-77 - Student 03 - Mar 4, 2027 905 AM/Twice.java = right
  > 603-77 - Student 03 - Mar 4, 2027 905 AM/Helper.java = helper
  > 603-77 - Student 03 - Mar 5, 2027 905 AM/Twice.java = caller
  > 603-77 - Student 03 - Mar 6, 2027 905 AM/report.pdf = binary
  > 604-77 - Student 04 - Mar 4, 2027 905 AM - Twice.java = right
  > 604-77 - Student 04 - Mar 5, 2027 905 AM - Twice.java = half
  > 605-77 - Student 05 - Mar 4, 2027 905 AM - work.zip = binary
  > 605-77 - Student 05 - Mar 5, 2027 905 AM - work.zip!Twice.java = right
  > 606-77 - Student 06 - Mar 4, 2027 905 AM/Twice.java = right
  > 606-77 - Student 06 - Mar 5, 2027 905 AM/Twice.java = half
  > 607-77 - Student 07 - Mar 4, 2027 905 AM - first.zip!Twice.java = half
  > 607-77 - Student 07 - Mar 4, 2027 905 AM - first.zip!Helper.java = helper
  > 607-77 - Student 07 - Mar 5, 2027 905 AM - second.zip!Twice.java = caller
  > END
  $ every_form uploads
  Student 01#601: 2
  Student 02#602: 2
  Student 03#603: 2
  Student 04#604: 1
  Student 05#605: 2
  Student 06#606: 1
  Student 07#607: 2
  $ mkdir later; cp Reference.java 'later/604-77 - Student 04 - Mar 6, 2027 905 AM - Twice.java'
  $ echo 'class Unused { }' > 'later/601-77 - Student 01 - Mar 6, 2027 905 AM - Unused.java'
  $ roll later uploads.zip | grep '#60[14]'
  Student 01#601: 2
  Student 04#604: 2

The time of an upload counts for more than the number that a browser gave the file.

  $ pack copies <<'END'
  > 601-77 - Student 01 - Mar 4, 2027 905 AM - Twice (1).java = half
  > 601-77 - Student 01 - Mar 5, 2027 905 AM - Twice.java = right
  > 602-77 - Student 02 - Mar 4, 2027 905 AM - Twice.java = half
  > 602-77 - Student 02 - Mar 5, 2027 905 AM - Twice(2).java = right
  > END
  $ every_form copies
  Student 01#601: 2
  Student 02#602: 2

On Blackboard, an earlier attempt supplies a class that the latest lacks. It does not stand in for a latest with no Java.

  $ pack attempts <<'END'
  > Lab_student01_attempt_2027-01-02-09-00-00_Twice.java = caller
  > Lab_student01_attempt_2027-01-02-10-00-00_Helper.java = helper
  > Lab_student02_attempt_2027-01-02-09-00-00_first.zip!Twice.java = right
  > Lab_student02_attempt_2027-01-02-10-00-00_second.zip!Twice.java = half
  > Lab_student03_attempt_2027-01-02-09-00-00_Twice.java = half
  > Lab_student03_attempt_2027-01-02-10-00-00_Twice.class = binary
  > END
  $ every_form attempts
  #student01: 2
  #student02: 1
  #student03: in the latest attempt there is no .java file, only Twice.class; an earlier attempt has Twice.java

A Blackboard username may hold underscores, as may the task's name. The notes may be missing, or in another language.

  $ pack usernames <<'END'
  > Binary_search_jane_doe_attempt_2027-01-02-09-00-00_Twice.java = right
  > Binary_search_john_doe_attempt_2027-01-02-09-00-00_Twice.java = half
  > Binary_search_doe_attempt_2027-01-02-09-00-00_Twice.java = right
  > Binary_search_a_b_c_attempt_2027-01-02-09-00-00.txt = Nombre: Estudiante 04 (a_b_c)%0A
  > Binary_search_a_b_c_attempt_2027-01-02-09-00-00_Twice.java = right
  > END
  $ every_form usernames
  Estudiante 04#a_b_c: 2
  #doe: 2
  #jane_doe: 2
  #john_doe: 1
  $ assay grade Reference.java usernames --format jsonl | assay report - --format jsonl | wc -l
  4
  $ echo 'Lab 1_jane_doe_attempt_2027-01-02-09-00-00_Twice.java = right' | pack alone; roll alone
  #jane_doe: 2
