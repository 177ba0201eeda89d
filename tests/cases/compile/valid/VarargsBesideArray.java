interface Log {
    <T> void add(T... parts);
}
abstract class Base {
    public abstract void add(Object[] parts);
}
abstract class Both extends Base implements Log {
    void use() { add("a", "b"); }
}
