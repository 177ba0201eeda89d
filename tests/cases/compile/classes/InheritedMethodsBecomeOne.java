class Box<T> {
    void put(T item) {}
    void put(String text) {}
}
class TextBox extends Box<String> {}
