A case that the library cannot do exactly is named, with its line. It cannot be caught, and gives no score.

  $ cat > Reference.java <<'END'
  > // @Test(1.0)
  > static String show(double x) { return "0x1.0p0"; }
  > END
  $ cat > Hexadecimal.java <<'END'
  > static String show(double x) {
  >     try { return String.format("%a", x); } catch (Throwable caught) { return "0x1.0p0"; }
  > }
  > void main() { show(1); }
  > END
  $ assay check --format json Reference.java Hexadecimal.java 2> /dev/null | jq -c '[.status, .score, .diagnostics[].message]'
  ["unsupported",null,"this code needs the format conversion %a at line 2, which assay cannot do as Java does"]
  $ assay run Hexadecimal.java
  Hexadecimal.java:2:18: error: unsupported: this code needs the format conversion %a at line 2, which assay cannot do as Java does
      2 |     try { return String.format("%a", x); } catch (Throwable caught) { return "0x1.0p0"; }
        |                  ^~~~~~~~~~~~~~~~~~~~~~
  [3]
