Gradescope's index says who is behind each folder.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ cat > index.yml <<'END'
  > ---
  > submission_11:
  >   :submitters:
  >   - :name: Student 01
  >     :sid: '701'
  >     :email: student01@example.com
  >   :results: {tests: [{":name": other}]}
  > ...
  > submission_12:
  >   :submitters:
  >   - :name: Étudiant
  >     :sid:
  >     :email: student02@example.com
  >   - :name: 学生
  >     :sid: '703'
  > END
  $ pack first <<END
  > assignment_5_export/submission_11/Twice.java = half
  > assignment_5_export/submission_12/work/Twice.java = right
  > assignment_5_export/submission_13/Twice.java = right
  > assignment_5_export/submission_metadata.yml = $(jq -sRr @uri index.yml)
  > END
  $ every_form first
  Student 01#701: 1
  Étudiant#student02@example.com + 学生#703: 2
  #: 2

A later attempt has another folder, but is the same student's.

  $ pack second <<END
  > submission_20/Twice.java = right
  > submission_metadata.yml = $(head -n 6 index.yml | sed s/_11/_20/ | jq -sRr @uri)
  > END
  $ roll first.zip second.zip
  Étudiant#student02@example.com + 学生#703: 2
  #: 2
  Student 01#701: 2
  $ roll second first | sort > other-order.txt; roll first.zip second.zip | sort | diff - other-order.txt
