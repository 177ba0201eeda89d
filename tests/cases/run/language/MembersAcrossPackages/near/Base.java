package near;

public class Base {
    void show(String text) { System.out.println("not inherited"); }

    public void show(Object value) { System.out.println("inherited"); }

    public void showOn(far.Sub sub) { sub.show("x"); }

    public static String name() { return "base"; }

    String kind() { return "base"; }

    public static String kindOf(Base base) { return base.kind(); }
}
