package chains;
public class Chain {
    class Node {}
}
