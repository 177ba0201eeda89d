Moodle's download with a folder for each student.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ pack folders <<'END'
  > Student 01_501_assignsubmission_file/Twice.java = right
  > Student 01_501_assignsubmission_onlinetext/onlinetext.html = <p>done</p>
  > Student 02_502_assignsubmission_file_/src/Twice.java = caller
  > Student 02_502_assignsubmission_file_/work.zip!Helper.java = helper
  > Student 03_503_assignsubmission_file/
  > Student 04_504_assignsubmission_file/.DS_Store = binary
  > Student 05_505_assignsubmission_file/Twice.java = link
  > Student 06_506_assignsubmission_file/report.pdf = binary
  > Student 06_507_assignsubmission_file/Twice.java = half
  > . Student 07_508_assignsubmission_file/Twice.java = right
  > %E9tudiant_509_assignsubmission_file/Twice.java = right
  > Default group_assignsubmission_file/Twice.java = right
  > END
  $ every_form folders
  . Student 07#508: 2
  Default group#: 2
  Student 01#501: 2
  Student 02#502: 2
  Student 03#503: there is no .java file
  Student 04#504: there is no .java file
  Student 05#505: Twice.java is a link or a device, not a file
  Student 06#506: there is no .java file, only report.pdf
  Student 06#507: 1
  �tudiant#509: 2

And without.

  $ pack flat <<'END'
  > 学生_501_assignsubmission_file_Twice.java = caller
  > 学生_501_assignsubmission_file_my_Helper.java = helper
  > Participant_502_assignsubmission_file_work.zip!work/Twice.java = half
  > END
  $ every_form flat
  Participant#502: 1
  学生#501: 2
