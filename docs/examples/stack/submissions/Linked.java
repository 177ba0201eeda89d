import java.util.NoSuchElementException;

public class Stack<E> {
    private class Node {
        E data;
        Node next;
    }

    private Node top;
    private int n;

    public void push(E data) {
        Node node = new Node();
        node.data = data;
        node.next = top;
        top = node;
        n++;
    }

    public E pop() {
        if (top == null) throw new NoSuchElementException("empty stack");
        E data = top.data;
        top = top.next;
        n--;
        return data;
    }

    public int size() {
        return n;
    }
}
