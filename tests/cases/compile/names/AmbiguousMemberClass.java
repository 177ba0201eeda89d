interface Left {
    class Node {}
}
interface Right {
    class Node {}
}
class Tree implements Left, Right {
    Node root;
}
