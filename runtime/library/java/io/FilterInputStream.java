package java.io;

public class FilterInputStream extends InputStream {
    protected InputStream in;

    protected FilterInputStream(InputStream in) { this.in = in; }

    public int read() throws IOException { return in.read(); }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        return in.read(bytes, offset, count);
    }

    public long skip(long count) throws IOException { return in.skip(count); }

    public int available() throws IOException { return in.available(); }

    public void close() throws IOException { in.close(); }

    public void mark(int readLimit) { in.mark(readLimit); }

    public void reset() throws IOException { in.reset(); }

    public boolean markSupported() { return in.markSupported(); }
}
