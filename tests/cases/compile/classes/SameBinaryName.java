class Tree {
    class Node {}
}
class Tree$Node {}
