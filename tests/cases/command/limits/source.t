A submission may have 2 MB of source, in 1,000 files, in folders 32 deep. More is refused by name, with no score.

  $ echo '/* @Test() */ int one() { return 1; }' > Reference.java
  $ (cat Reference.java; repeat 2097152 ' ') | head -c 2097152 > Within.java
  $ (cat Within.java; echo) > Beyond.java
  $ verdicts Reference.java Within.java Beyond.java
  Within.java passed 1/1
  Beyond.java unsupported null/1
  $ messages Reference.java Beyond.java | grep -o '2 MB'
  2 MB
  $ mkdir many; cp Reference.java many; for n in $(seq 999); do echo "class C$n {}" > many/C$n.java; done
  $ outcomes Reference.java many
  one(): pass
  $ echo 'class Last {}' > many/Last.java; outcomes Reference.java many
  unsupported
  $ inner=deep$(repeat 32 /d); mkdir -p $inner; cp Reference.java $inner; outcomes Reference.java deep
  one(): pass
  $ mkdir $inner/d; outcomes Reference.java deep
  unsupported

Brackets nest 500 deep, and an expression 2,000.

  $ nested() { echo "int one() { return $(repeat $1 '(')1$(repeat $1 ')'); }" > Nested.java; outcomes Reference.java Nested.java; }
  $ nested 499; nested 500
  one(): pass
  unsupported
  $ chained() { echo "int one() { int z = 0; return 1$(repeat $1 ' + z'); }" > Chained.java; verdicts Reference.java Chained.java; }
  $ chained 1990; chained 2010; chained 200000
  Chained.java passed 1/1
  Chained.java unsupported null/1
  Chained.java unsupported null/1
