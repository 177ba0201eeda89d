A standard stream that is closed stays closed: the child's channel does not take its number.

  $ echo 'void main() throws Exception { System.out.println(System.in.read()); System.err.println("error"); }' > Main.java
  $ assay run Main.java <&- 2>&-
  -1
  $ assay run Main.java < /dev/null 2>&-
  -1
  $ assay run Main.java < /dev/null >&-
  error
