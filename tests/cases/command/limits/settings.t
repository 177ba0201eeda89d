What `@Limit` may set, from both sides.

  $ . "$ROOT/tests/cases/command/limits/capped.sh"
  $ sets() { for each; do echo "/* @Test() @Limit($each) */ int f() { return 0; }" > Reference.java; status assay check Reference.java Reference.java; done | xargs; }
  $ sets 'steps = 999' 'steps = 1000'
  2 0
  $ sets 'depth = 99' 'depth = 100' 'depth = 50000' 'depth = 50001'
  2 0 0 2
  $ sets 'output = 32 << 20' 'output = (32 << 20) + 1'
  0 2

The largest limit on output holds to the byte.

  $ MEGABYTES=400; sets 'output = 32 << 20' > /dev/null
  $ for extra in 0 1; do echo "int f() { System.out.print(\"x\".repeat((32 << 20) + $extra)); return 0; }" > $extra.java; done
  $ verdicts Reference.java 0.java 1.java
  0.java passed 1/1
  1.java failed 0/1

A reference may have 32 MB of source.

  $ MEGABYTES=200; echo 'int f() { return 0; }' > Right.java
  $ (cat Reference.java; head -c 32M /dev/zero | tr '\0' ' ') | head -c 32M > Large.java; status assay check Large.java Right.java
  0
  $ echo >> Large.java; assay check Large.java Right.java 2>&1 | grep -o '32 MB'
  32 MB
