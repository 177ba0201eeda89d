package shapes;

import tools.Counter;

public abstract class Shape {
    public enum Kind { ROUND }
    protected static int made;
    protected final String name;

    protected Shape(String name) { this.name = name; made = Counter.next(); }
    protected abstract double area();
    protected String label() { return "#"; }
    String hidden() { return "shape's"; }
    public String reveal() { return hidden(); }
    public String describe() { return name + " " + area(); }
}
