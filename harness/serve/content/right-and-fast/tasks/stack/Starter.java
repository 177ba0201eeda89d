import java.util.NoSuchElementException;

class Stack<T> {
    public void push(T item) {
    }

    public T pop() {
        throw new NoSuchElementException();
    }

    public int size() {
        return 0;
    }
}
