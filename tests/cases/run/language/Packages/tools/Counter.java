package tools;

public class Counter {
    public static final int START = 10;
    private static int count = START;

    public static int next() { return count++; }
}
