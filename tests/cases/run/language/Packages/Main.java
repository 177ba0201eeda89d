import static tools.Counter.*;

import shapes.Shape;
import shapes.Shape.Kind;
import tools.*;

public class Main {
    static class Circle extends Shape {
        Circle() { super("circle"); }
        @Override protected double area() { return 3; }
        String hidden() { return "circle's"; }
        Runnable reporter() { return () -> System.out.println(name + super.label() + made); }
    }

    public static void main(String[] arguments) {
        Circle circle = new Circle();
        circle.reporter().run();
        System.out.println(circle.reveal() + " " + circle.hidden() + Kind.ROUND + Kind.class.getName());
        System.out.println(new Shape("unnamed") { protected double area() { return 1; } }.describe());
        System.out.println(next() + tools.Counter.next() + START + new Counter() {}.getClass().getName());
    }
}
