A class from Moodle's download to its grading worksheet, filled in.

  $ . "$ROOT/tests/cases/command/roster/roster.sh"
  $ pack download <<'END'
  > First Student_501_assignsubmission_file/Twice.java = right
  > Second OStudent_502_assignsubmission_file/Twice.java = half
  > Third Student_503_assignsubmission_file/report.pdf = binary
  > Fifth Student_505_assignsubmission_file/Twice.java = class {
  > Other Person_506_assignsubmission_file/Twice.java = right
  > Left Student_507_assignsubmission_file/Twice.java = right
  > END
  $ { printf '\357\273\277'; cat; } > worksheet.csv <<'END'
  > Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
  > "Participant 501","First Student",s1@example.org,Submitted,,20.00,Yes,"Monday, 4 January 2027, 9:05 AM","Two lines,
  > with ""quotes""","Monday, 4 January 2027, 9:06 AM",
  > "Participant 502","Second O'Student",s2@example.org,Submitted,1.00,20.00,Yes,"Monday, 4 January 2027, 9:05 AM",,-,"See me."
  > "Participant 503","Third Student",s3@example.org,Submitted,7.50,20.00,Yes,"Monday, 4 January 2027, 9:05 AM",,-,
  > "Participant 504","Fourth Student",s4@example.org,"No submission",,20.00,Yes,-,,-,
  > "Participant 505","Fifth Student",s5@example.org,Submitted,,20.00,Yes,"Monday, 4 January 2027, 9:05 AM",,-,
  > "Participant 506","Sixth Student",s6@example.org,"No submission",,20.00,Yes,-,,-,
  > END
  $ assay grade Reference.java download.zip --roster worksheet.csv --out results | sed -n '/^Roster/,$p'
  Roster: 3 of 6 grades filled in, under `Grade`, out of 20
  
  No submission; left as they were (2):
      Fourth Student (504)
      Sixth Student (506)
  
  No score yet; left as they were (1):
      Third Student (503)
  
  Had a comment already, which was kept (1):
      Second O'Student (502)
  
  Not in the roster; their grades are not in it (2):
      Left Student (507)
      Other Person (506): that id is Sixth Student in the roster
  
  The results are in results
  $ sed 's|"\?<pre>.*</pre>"\?|COMMENT|' results/moodle.csv | diff worksheet.csv - | sed -n 's/^> //p'
  "Participant 501","First Student",s1@example.org,Submitted,20.00,20.00,Yes,"Monday, 4 January 2027, 9:05 AM","Two lines,
  with ""quotes""","Monday, 4 January 2027, 9:06 AM",COMMENT
  "Participant 502","Second O'Student",s2@example.org,Submitted,13.33,20.00,Yes,"Monday, 4 January 2027, 9:05 AM",,-,"See me."
  "Participant 505","Fifth Student",s5@example.org,Submitted,0.00,20.00,Yes,"Monday, 4 January 2027, 9:05 AM",,-,COMMENT
  $ grep -o '<pre>3 of 3 tests passed' results/moodle.csv
  <pre>3 of 3 tests passed

A regrade replaces assay's own earlier comment, and keeps what a person has added to it.

  $ mkdir again; for name in First_501 Fifth_505; do
  >     folder="again/${name%_*} Student_${name#*_}_assignsubmission_file"; mkdir "$folder"; echo 'int twice(int n) { return 4; }' > "$folder/Twice.java"
  > done
  $ sed '/Fifth/s|</pre>|&<p>Ask me.</p>|' results/moodle.csv > marked.csv
  $ assay grade Reference.java again --roster marked.csv --format moodle 2> /dev/null | grep -oE '<pre>[^<]*|</pre><p>[^<]*|See me'
  <pre>1 of 3 tests passed
  See me
  <pre>1 of 3 tests passed
  </pre><p>Ask me.

`assay report` gives the same file. Without a worksheet there is none, since a group's id looks like a participant's.

  $ assay report results/results.jsonl --roster worksheet.csv 2> /dev/null | cmp - results/moodle.csv
  $ assay grade Reference.java download.zip --out plain | grep Moodle; ls plain | xargs
  For grades to upload to Moodle, name its grading worksheet with --roster.
  feedback grades.csv junit.xml report.html results.jsonl
  $ assay grade Reference.java download.zip --format moodle
  assay: --format moodle fills in the grading worksheet; download that, and name it with --roster
  [2]

In another language the columns are known by what they hold, even if everyone has the same grade already. A name may be
badly encoded, or have a username before it.

  $ pack deutsch <<'END'
  > Erste Sch%FClerin_501_assignsubmission_file/Twice.java = right
  > zs02 Zweiter Schu%CC%88ler_502_assignsubmission_file/Twice.java = half
  > END
  $ sed 's/$/\r/' > tabelle.csv <<'END'
  > ID;Vollständiger Name;ID-Nummer;Status;Bewerter/in;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar
  > Teilnehmer/in501;Erste Schülerin;7001;Abgegeben;Zweiter Schüler;5,00;1000,00;Ja;Montag, 4. Januar 2027, 09:05;-;
  > Teilnehmer/in502;Zweiter Schüler;7002;Abgegeben;;5,00;1000,00;Ja;Montag, 4. Januar 2027, 09:05;-;
  > END
  $ fill tabelle.csv deutsch.zip | tee filled.csv | sed 1d | tr '\r' '~'
  Teilnehmer/in501;Erste Schülerin;7001;Abgegeben;Zweiter Schüler;1000,00;1000,00;Ja;Montag, 4. Januar 2027, 09:05;-;COMMENT~
  Teilnehmer/in502;Zweiter Schüler;7002;Abgegeben;;666,67;1000,00;Ja;Montag, 4. Januar 2027, 09:05;-;COMMENT~
  $ tr ';' '\t' < tabelle.csv > tabs.csv; fill tabs.csv deutsch.zip | tr '\t' ';' | cmp - filled.csv
  $ iconv -t cp1252 -f utf-8 tabelle.csv > old.csv; fill old.csv deutsch.zip | cut -d ';' -f 6 | xargs
  Bewertung 1000,00 666,67
  $ iconv -t utf-16 -f utf-8 tabelle.csv > wide.csv; fill wide.csv deutsch.zip | cmp - filled.csv
  $ cut -d ';' -f 1-10 tabelle.csv > bare.csv; fill bare.csv deutsch.zip | cut -d ';' -f 6,10 | xargs
  Bewertung;Zuletzt geändert (Bewertung) 1000,00;- 666,67;-

A group's grade goes to its members, and never to the participant whose id is the group's.

  $ pack groups <<'END'
  > Red team_5_assignsubmission_file/Twice.java = right
  > Blue_6_assignsubmission_file/Twice.java = half
  > Default group_assignsubmission_file/Twice.java = right
  > END
  $ cat > groups.csv <<'END'
  > Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
  > Participant 5,First Student,Submitted,Blue,,30.00,Yes,-
  > Participant 6,Second Student,No submission,Green,,30.00,Yes,-
  > Participant 7,Third Student,Submitted,Red_team,,30.00,Yes,-
  > Participant 8,Fourth Student,Submitted,Blue,,30.00,Yes,-
  > Participant 9,Fifth Student,Submitted,Default group,,30.00,Yes,-
  > END
  $ fill groups.csv groups.zip | cut -d , -f 1,4,5
  Identifier,Group,Grade
  Participant 5,Blue,20.00
  Participant 6,Green,
  Participant 7,Red_team,30.00
  Participant 8,Blue,20.00
  Participant 9,Default group,30.00
  $ sed '1s/.*/Identifiant,Nom complet,Statut,Groupe,Note,Note maximale,Modifiable,Modification (note)/' groups.csv > groupes.csv
  $ fill groupes.csv groups.zip | cut -d , -f 5 | paste -s -d ' '
  Note 20.00  30.00 20.00 30.00
  $ cut -d , -f 1-3,5- groups.csv > single.csv; fill single.csv groups.zip
  assay: single.csv: no submission has both the id and the name of a row, or the name of a group; `Blue` has the id 6, which here is `Second Student`

English headings may stand in any order.

  $ printf '%s\n' 'Grade,Maximum grade,Full name,Identifier' ",6,Second O'Student,Participant 502" > moved.csv; fill moved.csv download.zip
  Grade,Maximum grade,Full name,Identifier
  4.00,6,Second O'Student,Participant 502

With blind marking there are no names on either side.

  $ echo 'Participant_501_assignsubmission_file/Twice.java = half' | pack blind
  $ printf '%s\n' 'Identifier,Status,Grade,Maximum Grade,Last modified (grade)' 'Participant 501,Submitted,,3,-' > blind.csv
  $ fill blind.csv blind
  Identifier,Status,Grade,Maximum Grade,Last modified (grade)
  Participant 501,Submitted,2.00,3,-
