A file that is left over from other work does not hide a class of the library from the answer.

  $ put() { mkdir -p "$(dirname "class/$1")"; echo "$2" > "class/$1"; }
  $ echo 'class Lab { /* @Test("ab") */ static char last(String w) { return w.charAt(w.length() - 1); } }' > Reference.java
  $ body='static char last(String w) { Stack<Character> s = new Stack<>(); for (char c : w.toCharArray()) s.push(c); return s.pop(); }'
  $ lab="import java.util.*; class Lab { $body }"
  $ stack() { echo "class Stack<T> { T top; void push(T t) { $1 } T pop() { return top; } }"; }
  $ for name in unfit wrong broken; do put $name/lab2/Lab.java "$lab"; done
  $ put unfit/lab1/Stack.java 'class Stack {}'
  $ put wrong/lab1/Stack.java "$(stack 'if (top == null) top = t;')"
  $ put broken/lab1/Stack.java 'class Stack { oops'
  $ put flat/Lab.java "$lab"; put flat/Stack.java 'class Stack { int top; }'
  $ put awt/lab2/Lab.java "import java.awt.*; import java.util.*; class Lab { $body void draw() { new Point(1, 2); } }"
  $ put awt/lab1/Point.java 'class Point {}'

A class in the answer's own folder is its helper, right or wrong. So is one elsewhere that it cannot do without.

  $ put own/lab2/Lab.java "$lab"; put own/lab2/Stack.java "$(stack 'top = t;')"; put own/lab1/Stack.java 'class Stack {}'
  $ put own-wrong/lab2/Lab.java "$lab"; cp class/wrong/lab1/Stack.java class/own-wrong/lab2; put own-wrong/lab1/A.java 'class A {}'
  $ put needed/Lab.java "${lab%pop*}top; } }"; put needed/lib/Stack.java "$(stack 'top = t;')"
  $ put no-import/Lab.java "class Lab { $body }"; put no-import/lib/Stack.java "$(stack 'top = t;')"
  $ assay grade --format jsonl Reference.java class | jq -r '"\(.submission) \(.status) \(.left_out // [] | join(" "))" | rtrimstr(" ")'
  class/awt passed class/awt/lab1/Point.java
  class/broken passed class/broken/lab1/Stack.java
  class/flat passed class/flat/Stack.java
  class/needed passed
  class/no-import passed
  class/own passed class/own/lab1/Stack.java
  class/own-wrong failed class/own-wrong/lab1/A.java
  class/unfit passed class/unfit/lab1/Stack.java
  class/wrong passed class/wrong/lab1/Stack.java

If the answer does better with the class from the other folder, a person decides.

  $ put math/Lab.java 'class Lab { static char last(String w) { return w.charAt(Math.min(w.length(), 0)); } }'
  $ put math/lib/Math.java 'class Math { static int min(int a, int b) { return a - 1; } }'
  $ messages Reference.java class/math
  class/math/lib/Math.java does better than the code that was taken for the answer

Of one class in several labs the latest is graded, and the other labs' many files are no rivals to it.

  $ rm -r class
  $ for n in $(seq 20); do put repository/lab$n/Main.java "class Main { int lab = $n; }"; done; cp -r class/repository class/wrong
  $ put repository/lab9/Lab.java 'class Lab { static char last(String w) { return 0; } }'; put repository/lab10/Lab.java "$lab"
  $ cp class/repository/lab9/Lab.java class/wrong/lab9
  $ verdicts Reference.java class
  class/repository passed 1/1
  class/wrong failed 0/1
