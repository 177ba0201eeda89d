import java.io.*;

class InferredThrows {
    interface Job<E extends Throwable> { void run() throws E; }
    interface Task<T, E extends Exception> { T run(T value) throws E; }
    static <E extends Throwable> Job<E> wrap(Job<E> job) { return job; }
    static <T, E extends Exception> T call(T value, Task<T, E> task) throws E { return task.run(value); }
    static String read(String name) throws IOException { return name; }

    void nothing() { wrap(() -> {}).run(); }
    void caught() { wrap(() -> { try { read(""); } catch (IOException e) {} }).run(); }
    void thrown() throws IOException { wrap(() -> { throw new FileNotFoundException(); }).run(); }
    String implicit() throws IOException { return call("a", name -> read(name)); }
    String reference() throws IOException { return call("a", InferredThrows::read); }
    String nested() throws IOException { return call("a", name -> call(name, other -> read(other))); }

    interface Loud { void close() throws IOException; }
    interface Quiet { void close() throws InterruptedException; }
    interface Both extends Loud, Quiet {}
    void shared(Both both) { both.close(); }
}
