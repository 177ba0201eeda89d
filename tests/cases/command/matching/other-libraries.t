javac would accept these with the library on its class path, so an unused import is no fault. A use gets no verdict.

  $ echo 'import edu.course.tools.Out; class A {}' > Single.java
  $ echo 'import static org.junit.Assert.*; class A {}' > Static.java
  $ echo 'import com.example.*; class A {}' > Whole.java
  $ for file in Single Static Whole; do status assay compile $file.java; done
  0
  0
  0
  $ sed -i 's/{}/{ Out out; }/' Single.java Whole.java
  $ sed -i 's/{}/{ void f() { fail(); } }/' Static.java
  $ for file in Single Static Whole; do status assay compile $file.java; done
  3
  3
  3

A misspelt import of the JDK, or of a class in the submission's own package, is a mistake.

  $ echo 'import java.utl.*; class A {}' > Misspelt.java
  $ echo 'package edu.course.tools; public class In {}' > In.java
  $ status assay compile Misspelt.java
  1
  $ status assay compile Single.java In.java
  1
