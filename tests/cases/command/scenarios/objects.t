Scenarios see classes only through their methods, across several objects and classes.

  $ cat > Reference.java <<'END'
  > import java.util.*;
  > /*
  > @Scenario("two shelves") {
  >     Shelf one = new Shelf(), other = new Shelf();
  >     one.add(new Book("b"));
  >     one.add(new Book("a"));
  >     other.size();
  >     one.size();
  > }
  > @Scenario("a returned object") { Shelf shelf = new Shelf(); shelf.add(new Book("a")); shelf.first(); shelf.first().title(); }
  > @Scenario("an iterator") {
  >     Shelf shelf = new Shelf();
  >     shelf.add(new Book("a"));
  >     Iterator<Book> books = shelf.iterator();
  >     books.hasNext();
  >     books.next().title();
  >     books.next();
  >     for (Book book : shelf) book.title();
  > }
  > @Scenario("an exception, and life after it") { Shelf shelf = new Shelf(); shelf.first(); shelf.size(); }
  > */
  > class Shelf implements Iterable<Book> {
  >     private final List<Book> books = new ArrayList<>();
  >     void add(Book book) { books.add(book); }
  >     int size() { return books.size(); }
  >     Book first() { if (books.isEmpty()) throw new IllegalStateException(); return books.get(0); }
  >     public Iterator<Book> iterator() { return books.iterator(); }
  > }
  > class Book {
  >     private final String title;
  >     Book(String title) { this.title = title; }
  >     String title() { return title; }
  > }
  > END
  $ variant() { sed "$1" Reference.java > Variant.java; outcomes Reference.java Variant.java; }

Other field names, another structure and other class names make no difference.

  $ variant 's/books/items/g; s/ArrayList/LinkedList/; s/String title;/String name;/; s/this.title/name/; s/return title/return name/'
  two shelves: pass
  a returned object: pass
  an iterator: pass
  an exception, and life after it: pass
  $ variant 's/Shelf/Rack/g; s/Book/Volume/g'
  two shelves: pass
  a returned object: pass
  an iterator: pass
  an exception, and life after it: pass

A subclass of the exception will do. Another class, or none, will not.

  $ variant 's/new IllegalStateException()/new FormatterClosedException()/' | tail -n 1
  an exception, and life after it: pass
  $ variant 's/IllegalStateException/RuntimeException/' | tail -n 1
  an exception, and life after it: FAIL result
  $ variant 's/throw new IllegalStateException()/return null/' | tail -n 1
  an exception, and life after it: FAIL result

A missing method fails only the scenarios that use it.

  $ variant 's/int size()/int length()/'
  two shelves: FAIL result
  a returned object: pass
  an iterator: pass
  an exception, and life after it: FAIL result
  $ messages Reference.java Variant.java | uniq
  The test could not be run: `Shelf` has no method named `size`; the nearest is `length()`.

A failure shows the steps up to the first difference.

  $ sed 's/private final List/static List/' Reference.java > Shared.java
  $ assay check Reference.java Shared.java
  [fail] two shelves
        one.add(new Book("b"))
        one.add(new Book("a"))
      > other.size()
      Expected result: 0
      Found: 2
  [pass] a returned object
      Expected result: every step as in the reference
  [pass] an iterator
      Expected result: every step as in the reference
  [pass] an exception, and life after it
      Expected result: every step as in the reference
  
  3 of 4 tests passed
  [1]
