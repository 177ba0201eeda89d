import java.util.*;

public class Inheritance {
    interface Named { default String name() { return "named"; } static String kind() { return "kind"; } }
    interface Titled extends Named { default String name() { return mark() + Named.super.name(); } private String mark() { return "titled "; } }
    interface Other { default String name() { return "other"; } }
    static class Both implements Titled, Other { public String name() { return Titled.super.name() + "+" + Other.super.name(); } }
    static class Diamond implements Named, Titled {}
    static class Plain { public String name() { return "plain"; } }
    static class ClassWins extends Plain implements Titled {}
    static abstract class Shape implements Comparable<Shape>, Cloneable {
        int sides = 1;
        static String label() { return "shape"; }
        Shape() { System.out.println("area in constructor " + area()); }
        abstract double area();
        Shape self() { return this; }
        private String secret() { return "shape's"; }
        String reveal() { return secret(); }
        public int compareTo(Shape other) { return Double.compare(area(), other.area()); }
        @Override protected Shape clone() throws CloneNotSupportedException { return (Shape) super.clone(); }
    }
    static class Square extends Shape {
        int sides = 4;
        double side = 2;
        static String label() { return "square"; }
        double area() { return side * side; }
        Square self() { return this; }
        String secret() { return "square's"; }
        int both() { return sides * 10 + super.sides + ((Shape) this).sides; }
    }
    interface Sink<T> { String take(T value); }
    static class Taker { public String take(String value) { return "took " + value; } }
    static class InheritedBridge extends Taker implements Sink<String> {}
    interface TextSink extends Sink<String> { default String take(String value) { return "default " + value; } }
    interface NarrowSink extends Sink<String> { String take(String value); }
    static class Box<T> { T held; T get() { return held; } void set(T value) { held = value; } }
    static class NumberBox<N extends Number> extends Box<N> { void set(N value) { System.out.println("number"); super.set(value); } }
    static class IntegerBox extends NumberBox<Integer> {
        void set(Integer value) { super.set(value + 1); }
        Integer get() { held++; held += 2; return super.get(); }
    }
    interface Wide { Object make(); }
    interface Narrow { String make(); }
    interface Joined extends Wide, Narrow {}
    static abstract class Partial implements Wide, Narrow {}
    static String pick(Object value) { return "object"; }
    static String pick(long value) { return "long"; }
    static String pick(Integer value) { return "Integer"; }
    static String pick(int... values) { return "varargs " + values.length; }
    static String count(Object... values) { return values == null ? "null" : "" + values.length; }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] arguments) throws Exception {
        for (Named each : List.of(new Both(), new Diamond(), new ClassWins(), new Named() {})) System.out.println(each.name());
        Square square = new Square();
        Shape shape = square;
        System.out.println(shape.sides + " " + square.self().sides + " " + square.both() + shape.label() + shape.reveal() + Named.kind());
        System.out.println(shape.clone().compareTo(square) + " " + (shape.clone() != shape));
        Sink<String> sink = new InheritedBridge();
        System.out.println(sink.take("a") + ((Sink<String>) new TextSink() {}).take("b"));
        NarrowSink narrow = value -> value + "!";
        sink = narrow;
        System.out.println(sink.take("c") + narrow.take("d"));
        Box<Integer> box = new IntegerBox();
        box.set(1);
        System.out.println(box.get());
        try { ((Box) box).set("text"); } catch (ClassCastException e) { System.out.println(e.getMessage()); }
        Joined joined = () -> "made";
        Partial partial = new Partial() { public String make() { return "part"; } };
        System.out.println(joined.make().length() + " " + ((Wide) joined).make() + ((Narrow) joined).make() + partial.make().length());
        System.out.println(pick(1) + pick('c') + pick(1.0) + pick() + pick(1, 2) + pick((Integer) 1) + pick((Short) (short) 1));
        System.out.println(count() + count((Object[]) null) + count((Object) null) + count(new String[2]) + count(new int[3]));
    }
}
