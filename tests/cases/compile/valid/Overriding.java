import java.util.*;
class Overriding {
    abstract static class Shelter<T> { abstract void admit(T guest); }
    static class NumberShelter<T extends Number> extends Shelter<T> {
        void admit(Number guest) {}
    }
    static class IntShelter extends NumberShelter<Integer> {}
    interface Picker<E> {
        <S extends E> E[] pick(S[] all);
    }
    static class Mine<E extends Cloneable & Runnable> implements Picker<E> {
        @Override
        public <S extends E> E[] pick(S[] all) {
            return all;
        }
    }
    static class Cell<T extends Number> {
        void copy(Cell<?> other){}<S extends Runnable & Cloneable> void run(S task) {}
    }
    static class SubCell<T extends Number> extends Cell<T> {
        @Override
        void copy(Cell<? extends Number> other) {}
        @Override
        <S extends Cloneable & Runnable> void run(S task) {}
    }
    static class Quiet {
        private void hello() {}
    }
    interface Greeter {
        default void hello() {}
    }
    static class Loud extends Quiet implements Greeter {
        void use() { hello(); }
    }
    interface Typed {
        List<Integer> all();
    }
    interface Plain {
        ArrayList all();
    }
    interface Both extends Typed, Plain {}
    ArrayList merged(Both both) { return both.all(); }
    interface Words {
        List<String> all();
    }
    interface Numbers {
        Collection<Integer> all();
    }
    interface Raw {
        List all();
    }
    abstract static class Bag implements Words, Numbers, Raw {}
    interface Reads {
        void open() throws java.io.IOException;
    }
    interface Waits {
        void open() throws InterruptedException;
    }
    interface Opens extends Reads, Waits {}
    void open(Opens opens) { opens.open(); }
}
