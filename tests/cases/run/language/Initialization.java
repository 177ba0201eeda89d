public class Initialization {
    static int say(String text) { System.out.println(text); return text.length(); }
    interface Quiet { int QUIET = say("Quiet"); }
    interface Root { int ROOT = say("Root"); default void root() {} }
    interface Loud extends Root { int LOUD = say("Loud"); default void loud() {} }
    static class Parent {
        static final int CONSTANT = 3;
        static int shared = say("Parent");
        int first = say("Parent field");
        { say("Parent block"); }
        Parent() { show(); }
        void show() {}
    }
    static class Child extends Parent implements Quiet, Loud {
        static { say("Child"); }
        final int constant = 7;
        int late = 8;
        Child() { this(say("argument")); say("Child()"); }
        Child(int ignored) { say("Child(int)"); }
        void show() { say(constant + " " + late); }
    }
    interface Alone { int ALONE = say("Alone"); default void alone() {} }
    static class Bare implements Alone {}
    interface ForLambda { int LAMBDA = say("ForLambda"); void run(); default void other() {} }
    static class Ping { static int value = Pong.value + 1; }
    static class Pong { static int value = Ping.value + 10; }
    static class Failing { static int value = 1 / (say("Failing") - 7); }
    static class Target { static int value = say("Target"); static void call(int n) {} }
    static class Made { static { say("Made"); } Made(int n) {} }
    static class Above { static { say("Above"); } }
    static class Early extends Parent {
        final int size;
        Early(int size) { if (size < 0) throw new IllegalArgumentException(); int twice = size * 2; this.size = twice; super(); say("twice " + twice); }
        void show() { say("size " + size); }
    }
    public static void main(String[] arguments) {
        say("" + Child.CONSTANT + new Child[1].length + Child.class.getSimpleName());
        say("" + Child.shared);
        new Child();
        say("" + Child.QUIET);
        new Bare();
        ForLambda lambda = () -> {};
        say(Ping.value + " " + Pong.value);
        for (int round = 0; round < 2; round++) try { Failing.value++; } catch (Throwable e) { say(e + " " + (round == 0 ? e.getCause() : "")); }
        Target.call(say("before Target"));
        new Made(say("after Made"));
        class Below extends Above {}
        new Below();
        new Early(2);
    }
}
