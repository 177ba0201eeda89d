package java.io;

public class FilterOutputStream extends OutputStream {
    protected OutputStream out;
    boolean closed;

    public FilterOutputStream(OutputStream out) { this.out = out; }

    public void write(int value) throws IOException { out.write(value); }

    public void flush() throws IOException { out.flush(); }

    public void close() throws IOException {
        if (closed) return;
        closed = true;
        try {
            flush();
        } catch (Throwable failure) {
            closeAfter(failure);
            throw failure;
        }
        out.close();
    }

    private void closeAfter(Throwable flushFailure) throws IOException {
        try {
            out.close();
        } catch (Throwable failure) {
            if (failure != flushFailure) failure.addSuppressed(flushFailure);
            throw failure;
        }
    }
}
