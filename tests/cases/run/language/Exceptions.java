import java.io.*;

public class Exceptions {
    record Resource(String name, boolean fails) implements AutoCloseable {
        public void close() throws IOException { System.out.println("close " + name); if (fails) throw new IOException(name); }
    }
    @SuppressWarnings("finally") static int overridden() { try { throw new Error(); } finally { return 2; } }
    static int kept() { int n = 1; try { return n; } finally { n = 5; } }
    static int keptInLoop() {
        int n = 0;
        for (;; n++) try { try { if (n < 2) continue; if (n == 2) return n++; } finally { n += 0; System.out.print("a" + n); } } finally { System.out.print("b"); }
    }
    static void rethrow(int kind) throws IOException {
        try { if (kind == 0) throw new EOFException("end"); throw new IllegalStateException("state"); } catch (final Exception e) { throw e; }
    }
    public static void main(String[] arguments) throws Exception {
        Resource shared = new Resource("shared", true);
        try (shared; var _ = new Resource("quiet", false); Resource none = null; Resource loud = new Resource("loud", true)) {
            throw new IllegalStateException("body");
        } catch (IOException | RuntimeException e) {
            System.out.println(e + " " + java.util.Arrays.toString(e.getSuppressed()));
        } finally {
            System.out.println("finally");
        }
        System.out.println(overridden() + " " + kept() + keptInLoop());
        for (int kind = 0; kind < 2; kind++) try { rethrow(kind); } catch (EOFException | IllegalStateException e) { System.out.println(e.getMessage()); }
        try { try { throw new Error("first"); } finally { if (shared != null) throw new Error("second"); } } catch (Error _) { System.out.println("caught"); }
    }
}
