package far;

public class Sub extends near.Middle {
    public static String name() { return "sub"; }

    public String kind() { return "sub"; }
}
