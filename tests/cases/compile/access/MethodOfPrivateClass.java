class Chain {
    private class Node {}
    Node head = new Node();
}
class Reader {
    String first = new Chain().head.toString();
}
