import java.io.*;

class A {
    interface Job<E extends Exception> { void run() throws E; }
    static <E extends Exception> void run(Job<E> job) throws E { job.run(); }
    void f() { run(() -> { throw new IOException(); }); }
}
