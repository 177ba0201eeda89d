import java.util.*;

public class Stack<T> {
    private Object[] items = new Object[10];
    private int count;

    public void push(T item) {
        items[count++] = item;
    }

    @SuppressWarnings("unchecked")
    public T pop() {
        if (count == 0) throw new NoSuchElementException();
        T item = (T) items[--count];
        items[count] = null;
        return item;
    }

    public int size() {
        return count;
    }
}
