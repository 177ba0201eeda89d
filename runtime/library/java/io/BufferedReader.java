package java.io;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

public class BufferedReader extends Reader {
    private static final int UNMARKED = -1;
    private static final int EXPIRED = -2;

    private Reader in;
    private char[] buffer = new char[512];
    private int position;
    private int limit;
    private int mark = UNMARKED;
    private int markLimit;

    /** The last line ended with a carriage return, so a line feed that comes next belongs to it. */
    private boolean afterReturn;
    private boolean markedAfterReturn;

    public BufferedReader(Reader in) {
        super(in);
        this.in = in;
    }

    public BufferedReader(Reader in, int size) {
        this(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    }

    private void requireOpen() throws IOException {
        if (in == null) throw new IOException("Stream closed");
    }

    private boolean hasCharacter() throws IOException {
        requireOpen();
        while (position < limit || fill()) {
            if (!afterReturn) return true;
            afterReturn = false;
            if (buffer[position] == '\n') position++;
        }
        return false;
    }

    private boolean fill() throws IOException {
        if (mark >= 0 && position - mark >= Math.max(markLimit, 8192)) mark = EXPIRED;
        if (mark < 0) {
            position = limit = 0;
        } else if (limit == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * limit);
        }
        int received = 0;
        while (received == 0) received = in.read(buffer, limit, buffer.length - limit);
        if (received > 0) limit += received;
        return received > 0;
    }

    public int read() throws IOException { return hasCharacter() ? buffer[position++] : -1; }

    public int read(char[] chars, int offset, int count) throws IOException {
        requireOpen();
        Objects.checkFromIndexSize(offset, count, chars.length);
        if (count == 0) return 0;
        int done = 0;
        while (hasCharacter()) {
            int taken = Math.min(count - done, limit - position);
            System.arraycopy(buffer, position, chars, offset + done, taken);
            position += taken;
            done += taken;
            if (done == count || !in.ready()) break;
        }
        return done == 0 ? -1 : done;
    }

    public String readLine() throws IOException {
        StringBuilder earlier = null;
        while (hasCharacter()) {
            int start = position;
            int end = start;
            while (end < limit && buffer[end] != '\n' && buffer[end] != '\r') end++;
            if (end < limit) {
                position = end + 1;
                afterReturn = buffer[end] == '\r';
                if (earlier == null) return new String(buffer, start, end - start);
                return earlier.append(buffer, start, end - start).toString();
            }
            if (earlier == null) earlier = new StringBuilder();
            earlier.append(buffer, start, end - start);
            position = end;
        }
        return earlier == null ? null : earlier.toString();
    }

    public Stream<String> lines() {
        return Stream.generate(this::uncheckedLine).takeWhile(line -> line != null);
    }

    private String uncheckedLine() {
        try {
            return readLine();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public boolean ready() throws IOException {
        requireOpen();
        if (afterReturn && (position < limit || in.ready() && fill())) {
            afterReturn = false;
            if (buffer[position] == '\n') position++;
        }
        return position < limit || in.ready();
    }

    public boolean markSupported() { return true; }

    public void mark(int readLimit) throws IOException {
        if (readLimit < 0) throw new IllegalArgumentException("Read-ahead limit < 0");
        requireOpen();
        mark = position;
        markLimit = readLimit;
        markedAfterReturn = afterReturn;
    }

    public void reset() throws IOException {
        requireOpen();
        if (mark < 0) throw new IOException(mark == EXPIRED ? "Mark invalid" : "Stream not marked");
        position = mark;
        afterReturn = markedAfterReturn;
    }

    public void close() throws IOException {
        Reader source = in;
        in = null;
        if (source != null) source.close();
    }
}
