Canvas's download, as a ZIP, a tar file and a folder.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ pack class <<'END'
  > student01_401_9001_Twice.java = right
  > student02_LATE_402_9002_Twice-1.java = half
  > student03_403_9104_Twice-2.java = right
  > student04_404_9106_Twice-0f8fad5b-d9cb-469f-a165-70867728950e.java = right
  > student05_405_9007_Twice.java = caller
  > student05_405_9008_20270123_Helper.java = helper
  > student06_406_9009_LATE_work.zip!work/src/main/java/Twice.java = caller
  > student06_406_9009_LATE_work.zip!work/more.zip!Helper.java = helper
  > student06_406_9009_LATE_work.zip!work/src/module-info.java = module work {}
  > student06_406_9009_LATE_work.zip!work/out/Twice.java = caller
  > student06_406_9009_LATE_work.zip!work/out/Twice.class = binary
  > student06_406_9009_LATE_work.zip!work/lib/tool.jar!Tool.java = broken
  > student06_406_9009_LATE_work.zip!work/.history/Twice.java = half
  > student06_406_9009_LATE_work.zip!__MACOSX/work/._Twice.java = binary
  > student07_407_9010_Twice.class = binary
  > student08_408_text.html = <p>see me</p>
  > team_7_409_9011_Twice.java = right
  > team_8_LATE_410_9012_Twice.java = right
  > team_9_413_link.html = <a></a>
  > étudiant_411_9013_Deux fois.JAVA = right
  > 学生_412_9014_作业.zip!%D7%F7%D2%B5/Twice.java = right
  > __MACOSX/._student01_401_9001_Twice.java = binary
  > Thumbs.db = binary
  > END
  $ every_form class
  student01#401: 2
  student02#402 late: 1
  student03#403: 2
  student04#404: 2
  student05#405: 2
  student06#406: 2
  student07#407: there is no .java file, only Twice.class
  student08#408: there is no .java file, only text.html
  team_7#409: 2
  team_8#410 late: 2
  team_9#413: there is no .java file, only link.html
  étudiant#411: 2
  学生#412: 2

Anonymous grading, inside a wrapping folder.

  $ pack anonymous <<'END'
  > submissions/anon_a1B2c_9001_Twice.java = caller
  > submissions/anon_a1B2c_9002_Helper.java = helper
  > submissions/LATE_anon_Zz9x8_9003_Twice.java = half
  > submissions/anon_qq111_text.html = <p>see me</p>
  > END
  $ every_form anonymous
  #Zz9x8 late: 1
  #a1B2c: 2
  #qq111: there is no .java file, only text.html

Of two downloads, the one that is given later counts for a student who is in both. One given twice counts once.

  $ pack first <<'END'
  > student01_401_9001_Twice.java = half
  > student02_402_9002_Twice.java = half
  > END
  $ pack second <<'END'
  > student02_LATE_402_9003_Twice-1.java = right
  > student03_LATE_403_9004_Twice.java = right
  > END
  $ roll first.zip second ./first.zip
  student01#401: 1
  student02#402 late: 2
  student03#403 late: 2

A download holds one attempt, so files with numbered names are all part of it.

  $ pack parts <<'END'
  > student01_401_9001_part-1.java = helper
  > student01_401_9002_part-2.java = caller
  > student02_402_9003_Twice.java = caller
  > student02_402_9004_Twice-1.java = helper
  > END
  $ every_form parts
  student01#401: 2
  student02#402: 2

If two of them declare one class, the later copy is graded, and a person decides if the other does better.

  $ pack rivals <<'END'
  > student01_401_9001_Twice.java = half
  > student01_401_9002_Twice-1.java = right
  > student02_402_9003_Twice.java = right
  > student02_402_9004_Twice-1.java = half
  > END
  $ assay grade Reference.java rivals --format jsonl | jq -c '[.status, .score]'
  ["passed",2]
  ["unsupported",null]

A name in another encoding costs only its spelling.

  $ printf '%s = right\n' student01_401_9001_Twice.java %83A_402_9002_Twice.java | pack encoded; every_form encoded
  student01#401: 2
  �A#402: 2

A group's name may end in a number, and a file's name may start with one.

  $ ids() { rm -rf ids; mkdir ids; for name; do cp Reference.java "ids/$name.java"; done; roll ids | cut -d : -f 1 | xargs; }
  $ ids team_101_4503_900003_A student_4504_900004_20270123_A team_2027_LATE_4505_900005_7_A other_12_900006_31415926_A plain_4507_900007_A
  other#12 plain#4507 student#4504 team_101#4503 team_2027#4505 late
  $ ids team_1001_4503_900003_A team_1002_4611_900004_A
  team_1001#4503 team_1002#4611
  $ ids team_2027_4503_900003_A team_2027_4503_900004_B pair_2027_4611_900005_A pair_2027_4611_900006_B
  pair_2027#4611 team_2027#4503
  $ ids first_4503_900003_31415926_A second_4611_900004_27182818_A
  first#4503 second#4611
  $ ids first_11_901_2027_A second_12_902_2027_A
  first#11 second#12
  $ ids first_11_901_20270123_A; ids first_11_901_1_A; ids team_101_4503_900003_A; ids team_101_4503_900003_2_A
  first#11
  first#11
  team_101#4503
  team_101#4503
