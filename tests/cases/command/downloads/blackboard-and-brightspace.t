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
