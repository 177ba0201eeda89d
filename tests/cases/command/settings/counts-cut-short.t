A straight run of code has one counter for all its sites. Each failed check must still leave exact counts. The five tests
get through 0, 1, 2, 3 and 4 of the reads.

  $ cat > Midway.java <<'END'
  > /* @Test({}, 1, "text") @Test({5}, 0, "text") @Test({5, 6}, 1, 0) @Test({5, 6, 7}, 1, "text") @Test({5, 6, 7, 8}, 1, "text")
  >    @CountArrayReads */
  > static int work(int[] a, int divisor, Object text) {
  >     int sum = 0;
  >     String[] kept = new String[1];
  >     for (int round = 0; round < 10; round++) {
  >         try {
  >             sum += a[0] / divisor + a[1];
  >             kept[0] = (String) text;
  >             sum += a[2] + a[3];
  >         } catch (RuntimeException exception) {
  >             sum++;
  >         }
  >     }
  >     return sum;
  > }
  > END
  $ checks Midway.java Midway.java | grep -o 'array_reads.*'
  array_reads: 0 | 0
  array_reads: 10 | 10
  array_reads: 20 | 20
  array_reads: 30 | 30
  array_reads: 40 | 40

A run with more checks than can be open at once in the generated C.

  $ (echo '/* @Test(new int[150]) @Test(new int[200]) @CountArrayReads */ static int work(int[] a) { int sum = 0; try {'
  >  seq -f 'sum += a[%g];' 0 199; echo '} catch (RuntimeException exception) { sum--; } return sum; }') > Many.java
  $ checks Many.java Many.java | grep -o 'array_reads.*'
  array_reads: 150 | 150
  array_reads: 200 | 200
