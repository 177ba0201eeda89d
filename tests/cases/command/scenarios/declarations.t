A declaration of a primitive, a box or a string is compared. One of another type, or with `var`, is not.

  $ bag() { echo "/* @Scenario(\"s\") { Bag bag = new Bag(); $1; } */ class Bag { int get() { return $2; } }"; }
  $ declares() { bag "$1" 4 > Reference.java; bag "$1" 0 > Found.java; verdicts Reference.java Found.java; messages Reference.java Found.java; }
  $ declares 'int first = 1, second = bag.get()'
  Found.java failed 0/1
  In `second = bag.get()`, expected the result 4, but found 0.
  $ declares 'Integer boxed = bag.get()'
  Found.java failed 0/1
  In `Integer boxed = bag.get()`, expected the result 4, but found 0.
  $ declares 'String text = "" + bag.get()'
  Found.java failed 0/1
  In `String text = "" + bag.get()`, expected the result "4", but found "0".
  $ declares 'Object unchecked = bag.get(); var inferred = bag.get(); boolean made = bag != null'
  Found.java passed 1/1
