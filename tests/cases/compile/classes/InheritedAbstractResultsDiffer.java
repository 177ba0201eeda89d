abstract class Box<T> {
    abstract void put(T item);
    abstract int put(String text);
}
abstract class TextBox extends Box<String> {}
