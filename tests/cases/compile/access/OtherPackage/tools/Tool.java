package tools;

public class Tool {
    int weight;
    protected int size;
    protected Tool() {}
}
