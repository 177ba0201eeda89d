import java.util.*;
import java.util.function.*;

public class InnerClasses {
    private int value;
    InnerClasses(int value) { this.value = value; }
    class Inner {
        int value = 10;
        class Deeper { int sum(int value) { return value + Inner.this.value + InnerClasses.this.value; } }
        int outer() { return InnerClasses.this.value; }
    }
    class Child extends Inner { Child() { super(); } }
    static class Foreign extends Inner { Foreign(InnerClasses outer) { outer.super(); } }
    static class Sub extends InnerClasses {
        Sub() { super(7); }
        class Cousin extends Inner {}
        int test() { return new Cousin().outer() + new Inner() { int outer() { return super.outer() * 2; } }.outer(); }
    }
    static class Holder {
        final Supplier<String> supplier;
        Holder(Supplier<String> supplier) { this.supplier = supplier; early(); }
        void early() {}
    }
    class InArguments extends Holder {
        InArguments(String text) { super(() -> text + value); }
        InArguments(int number) { super(new Supplier<>() { public String get() { return number + ":" + value; } }); }
        InArguments() { this(new Object() { String text() { Supplier<String> deep = () -> "deep" + value; return deep.get(); } }.text()); }
    }
    static class Tree<T> implements Iterable<T> {
        class Node { T item; Node next; Node(T item) { this.item = item; } }
        class Pair<U> { T first; U second; }
        Node head;
        void add(T item) { Node node = new Node(item); node.next = head; head = node; }
        public Iterator<T> iterator() {
            return new Iterator<>() {
                Node at = head;
                public boolean hasNext() { return at != null; }
                public T next() { try { return at.item; } finally { at = at.next; } }
            };
        }
    }
    void locals(int seed) {
        String word = "w" + seed;
        class Base {
            String show() { return word + value; }
            Base again() { return new Base() { String show() { return "again " + super.show() + seed; } }; }
        }
        long extra = seed * 2L;
        class Derived extends Base {
            Derived() { this(1); }
            Derived(int ignored) { System.out.println(show()); }
            String show() { return super.show() + extra; }
            class Member extends Base { String more() { return show() + extra + new Derived().show(); } }
        }
        Supplier<Base> maker = Derived::new;
        System.out.println(maker.get().again().show() + new Derived().new Member().more());
        new Holder(null) { void early() { System.out.println("early " + word + value); } };
        class Countdown { int down(int n) { IntSupplier next = () -> new Countdown().down(n - 1); return n == 0 ? seed : next.getAsInt(); } }
        System.out.println(new Countdown().down(3));
        { class Twin {} System.out.println(new Twin().getClass().getName()); }
        { class Twin {} System.out.println(new Twin().getClass().getName()); }
        record Point(int x) { static int made = 3; }
        enum Side { LEFT }
        interface Local { int get(); }
        Local local = new Point(Point.made)::x;
        System.out.println(local.get() + " " + Side.LEFT);
    }
    public static void main(String[] arguments) {
        InnerClasses outer = new InnerClasses(1), other = new InnerClasses(2);
        System.out.println(outer.new Inner().new Deeper().sum(100) + " " + other.new Child().outer() + new Foreign(other).outer() + new Sub().test());
        System.out.println(outer.new InArguments("t").supplier.get() + other.new InArguments(5).supplier.get() + other.new InArguments().supplier.get());
        System.out.println(other.new Inner() { int twice() { return outer() * 2 + outer.value; } }.twice());
        Tree<String> tree = new Tree<>();
        tree.add("a");
        tree.add("bb");
        Tree<String>.Node node = tree.head;
        Tree<String>.Pair<Integer> pair = tree.new Pair<>();
        pair.first = node.item;
        pair.second = pair.first.length();
        for (var item : tree) System.out.println(item.length() + pair.second);
        outer.locals(4);
        List<IntSupplier> suppliers = new ArrayList<>() {{ for (int n : new int[] {1, 2}) add(() -> n + size()); }};
        suppliers.forEach(each -> System.out.println(each.getAsInt()));
        var counter = new Object() { int count; void bump() { count++; } };
        Runnable bump = counter::bump;
        bump.run();
        System.out.println(counter.count + " [" + counter.getClass().getSimpleName() + "]");
    }
}
