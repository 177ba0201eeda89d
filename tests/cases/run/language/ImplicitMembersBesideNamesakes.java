// The members that Java adds to enums and records keep their meaning whatever a program calls its own things.
public class ImplicitMembersBesideNamesakes {
    static class java {}

    static class String {}

    static class Object {}

    static class Objects {}

    static class Random {}

    enum Suit { HEARTS, Suit, LanguageSupport, values, name }

    record Card(int LanguageSupport, char other, double that, long hash, Suit Card) {}

    record Box(int size) {
        public boolean equals(Object other) { return false; }
    }

    record Dice(Random random) {
        Dice(Names.Random random) { this(new Random()); }
    }

    record Score(int[] marks) {
        Score(long[] marks) { this(new int[marks.length]); }
    }

    static class Names {
        static class Random {}
    }

    public static void main() {
        System.out.println(Suit.valueOf("LanguageSupport") + " " + Suit.values().length);
        Card card = new Card(1, 'c', 0.5, 4, Suit.HEARTS);
        System.out.println(card + " " + card.equals(new Card(1, 'c', 0.5, 4, Suit.HEARTS)));
        System.out.println(new Card(1, 'c', 0.5, 4, null).hashCode());
        System.out.println(new Box(1).equals(new Box(1)) + " " + new Box(1).equals(new Object()));
        System.out.println(new Dice(new Names.Random()).random() != null);
        System.out.println(new Score(new long[3]).marks().length);
    }
}
