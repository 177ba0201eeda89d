import java.util.*;

/*
A stack of any size, whose size() takes no loop.

@Scenario("last in, first out") {
    Stack<String> stack = new Stack<>();
    stack.push("a");
    stack.push("b");
    stack.pop();
    stack.pop();
    stack.pop();
}
@Scenario("it grows") {
    Stack<Integer> stack = new Stack<>();
    for (int item = 0; item < 100; item++) stack.push(item);
    stack.pop();
}
@Scenario("size is kept, not counted") {
    Stack<Integer> stack = new Stack<>();
    for (int item = 0; item < 3; item++) stack.push(item);
    @CountLoopIterations(atMost)
    stack.size();
}
*/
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
        return count;
    }
}
