class Base {
    public int compareTo(Object other) { return 0; }
}
class Card extends Base implements Comparable<Card> {
    public int compareTo(Card other) { return 0; }
}
