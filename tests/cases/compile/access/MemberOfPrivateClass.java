class Chain {
    private class Node {
        int value;
    }
    Node head = new Node();
}
class Reader {
    int first = new Chain().head.value;
}
