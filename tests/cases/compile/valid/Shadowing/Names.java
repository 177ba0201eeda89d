import static java.lang.Math.abs;
class Tree<Node> {
    static class Node {}
    static class Walker { Node at; }
}
class Settings {
    static class Size { static int largest = 3; }
    private int Size;
}
interface Eater {
    int eat();
}
abstract class Dog extends zoo.Mammal implements Eater {
    int count = zoo.Mammal.legs + abs(-2) + Settings.Size.largest;
}
