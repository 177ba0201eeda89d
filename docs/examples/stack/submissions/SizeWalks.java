import java.util.*;

public class Stack<T> {
    private Object[] items = new Object[4];
    private int count;

    public void push(T item) {
        if (count == items.length) items = Arrays.copyOf(items, 2 * count);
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
        int n = 0;
        while (n < items.length && items[n] != null) n++;
        return n;
    }
}
