A generated array of strings can be the input that fails.

  $ echo '/* @Test({"ab", "cd"}) @Explore */ static int letters(String[] words) { int sum = 0; for (String word : words) sum += word.length(); return sum; }' > Reference.java
  $ sed 's/word.length/words[0].length/' Reference.java > First.java
  $ verdicts Reference.java First.java
  First.java failed 1/2
