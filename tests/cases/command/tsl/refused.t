A suite is refused if what it compares rests on chance. Chance that leaves that alone is fine.

  $ refusals() { cat > Reference.java; assay check Reference.java Reference.java 2>&1 | sed -n 's/^Reference.java:\([0-9]*\):.* error: /\1 /p' | cut -c "1-$1" | sed 's/ $//'; }
  $ refusals 41 <<'END'
  > import java.util.*;
  > // @Test()
  > static boolean coin() { return Math.random() < 0.5; }
  > // @Test()
  > static int year() { return java.time.LocalDate.now().getYear(); }
  > // @Test()
  > static long elapsed() { long start = System.nanoTime(); "ab".repeat(999); return System.nanoTime() - start; }
  > // @Test()
  > static String name() { return new Object().toString(); }
  > // @Test() @CountLoopIterations
  > static int tries() { while (new Random().nextInt(9) > 0) {} return 1; }
  > // @Test()
  > static int seeded() { return new Random(7).nextInt(); }
  > // @Test(List.of(3, 1, 2))
  > static int least(List<Integer> all) { all = new ArrayList<>(all); Collections.shuffle(all); return Collections.min(all); }
  > // @Test(new Random().nextInt())
  > static int given(int n) { return n + (int) Math.random(); }
  > // @Explore
  > static int roll(int sides) { return (int) (Math.random() * sides); }
  > // @CheckComplexity(n -> IntStream.range(0, n).boxed().toList())
  > static int sum(List<Integer> all) { all = new ArrayList<>(all); Collections.shuffle(all); return all.stream().mapToInt(n -> n).sum(); }
  > END
  2 the reference rests on random numbers,
  4 the reference rests on random numbers,
  6 the reference rests on random numbers,
  8 the reference rests on random numbers,
  10 the reference rests on random numbers,
  18 the reference rests on random numbers,
  $ status assay check Reference.java Reference.java
  2

So is one whose reference looks for a file in vain, whether it throws or copes, unless the test has an `@Expect`.

  $ refusals 52 <<'END'
  > import java.io.*;
  > import java.nio.file.*;
  > // @Test("words.txt")
  > // @Test("words.txt") @File("words.txt", "a")
  > // @Test("words.txt") @Expect(FileNotFoundException.class)
  > static int first(String name) throws IOException { return new FileReader(name).read(); }
  > // @Test("lines.txt")
  > // @Test("lines.txt") @Expect(-1)
  > static int lines(String name) { try { return Files.readAllLines(Path.of(name)).size(); } catch (IOException missing) { return -1; } }
  > // @Test("marks.txt")
  > // @Test("marks.txt") @Expect(FileNotFoundException.class)
  > static void show(String name) { System.out.println(new File(name).exists() ? "found" : "none"); }
  > // @Test("new.txt")
  > static void make(String name) throws IOException { if (!new File(name).exists()) Files.writeString(Path.of(name), "a"); }
  > END
  3 the reference looks for the file "words.txt", whic
  7 the reference looks for the file "lines.txt", whic
  10 the reference looks for the file "marks.txt", whi
