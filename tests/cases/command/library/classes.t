What the class library cannot do exactly is unsupported, and never a guess.

  $ try() { echo "import java.io.*; import java.util.*; import java.util.concurrent.*;
  >   public class Main { public static void main(String[] a) throws Exception { $1 } }" > Main.java
  >   assay run Main.java 2>&1 | sed 's/.*unsupported: //' | head -n 1; }
  $ try 'new GregorianCalendar(1500, 0, 1).getTime();'
  this code needs a date outside the years 1583 to 9999 at line 2, which assay cannot do as Java does
  $ try 'TimeZone.getTimeZone("Asia/Tokyo");'
  this code needs the time zone Asia/Tokyo at line 2, which assay cannot do as Java does
  $ try 'new LinkedBlockingQueue<String>().take();'
  this code needs waiting for another thread at line 2, which assay cannot do as Java does
  $ try 'var m = new ConcurrentHashMap<Integer, Integer>(); m.computeIfAbsent(1, k -> m.put(2, 2));'
  this code needs changing a ConcurrentHashMap from its own computation at line 2, which assay cannot do as Java does
  $ try 'List.of(1).forEach(n -> Thread.currentThread().getStackTrace());'
  this code needs a stack trace through the class library at line 2, which assay cannot do as Java does
  $ try 'new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(new Main());'
  this code needs an object of Main, which is not Serializable, in an object stream at line 2, which assay cannot do as Java does

A program that writes a file ends well.

  $ try 'try (Writer w = new FileWriter("notes.txt")) { w.write("hi"); }' && assay run Main.java

A method that is graded can name itself. Calendars are compared by their moment, however they were set.

  $ cat > Reference.java <<'END'
  > import java.util.*;
  > class Dates {
  >     // @Test()
  >     static String name() { return Thread.currentThread().getStackTrace()[1].getMethodName(); }
  >     // @Test(31)
  >     static Calendar after(int days) { return new GregorianCalendar(2024, 0, 1 + days); }
  > }
  > END
  $ cat > Right.java <<'END'
  > import java.util.*;
  > class Dates {
  >     static String name() { return "name"; }
  >     static Calendar after(int days) {
  >         Calendar day = new GregorianCalendar(2024, 0, 1);
  >         day.add(Calendar.DATE, days);
  >         return day;
  >     }
  > }
  > END
  $ sed 's/DATE, days/DATE, days + 1/' Right.java > Wrong.java
  $ checks Reference.java Right.java
  pass name() result: "name" | "name"
  pass after(31) result: 2024-02-01T00:00:00Z | 2024-02-01T00:00:00Z
  $ checks Reference.java Wrong.java
  pass name() result: "name" | "name"
  FAIL after(31) result: 2024-02-01T00:00:00Z | 2024-02-02T00:00:00Z

An object stream whose bytes were changed never puts a value into a field of another type. Each of its last bytes is
changed in turn, in a test of its own, and the object is then used.

  $ cat > Damage.java <<'END'
  > import java.io.*;
  > import java.util.*;
  > class Damage {
  >     static abstract class Base implements Serializable { abstract int size(); }
  >     static class Box extends Base {
  >         int[] numbers = {1};
  >         String text = "t";
  >         Base next = this;
  >         Object other = new ArrayList<>(List.of(text, numbers));
  >         int[] shared = numbers;
  >         String twice = text;
  >         int size() { return shared[0] + twice.length() + (next == this ? 0 : next.size()); }
  >     }
  >     // TESTS
  >     static int read(int place, int change) throws Exception {
  >         ByteArrayOutputStream out = new ByteArrayOutputStream();
  >         new ObjectOutputStream(out).writeObject(new Box());
  >         byte[] bytes = out.toByteArray();
  >         if (!Boolean.getBoolean("")) return 2;
  >         bytes[Math.floorMod(-place, bytes.length)] += change;
  >         return ((Base) new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject()).size();
  >     }
  > }
  > END
  $ for place in $(seq 1 150); do for change in -2 -1 1 2; do echo "// @Test($place, $change)"; done; done > tests
  $ sed '/TESTS/r tests' Damage.java | sed 's/!Boolean.getBoolean("")/true/' > Reference.java
  $ sed -i '/getBoolean/d' Damage.java
  $ checks Reference.java Damage.java 2> /dev/null | sed 's/ read([^)]*)//' | cut -c 1-90 | sort | uniq -c
        1 FAIL result: 2 | -16777214
        1 FAIL result: 2 | -33554430
        1 FAIL result: 2 | 1
        1 FAIL result: 2 | 131074
        1 FAIL result: 2 | 16646146
        1 FAIL result: 2 | 16711682
        1 FAIL result: 2 | 16777218
        1 FAIL result: 2 | 256
        1 FAIL result: 2 | 258
        1 FAIL result: 2 | 3
        1 FAIL result: 2 | 33554434
        1 FAIL result: 2 | 4
        1 FAIL result: 2 | 514
        1 FAIL result: 2 | 65026
        1 FAIL result: 2 | 65282
        1 FAIL result: 2 | 65538
      511 FAIL result: 2 | needs damaged or foreign data in an object stream at line 20, which assay
       48 FAIL result: 2 | needs reading past the data of an object in an object stream at line 20, 
        1 FAIL result: 2 | threw NullPointerException at line 12: Cannot invoke "String.length()" be
       24 pass result: 2 | 2
