package java.io;

import assay.Encodings;
import assay.TerminalOutput;
import assay.TextEncoder;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;

public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    /** Set while this is an open standard stream, whose text skips the encoder. */
    private TerminalOutput terminal;
    private TextEncoder encoder;
    private Charset charset;
    private final boolean autoFlush;
    private boolean failed;

    public PrintStream(OutputStream out) { this(out, false); }

    public PrintStream(OutputStream out, boolean autoFlush) {
        super(out);
        if (out == null) throw new NullPointerException("Null output stream");
        this.autoFlush = autoFlush;
        if (out instanceof TerminalOutput) terminal = (TerminalOutput) out;
        if (out instanceof PrintStream) charset = ((PrintStream) out).charset;
    }

    public PrintStream(OutputStream out, boolean autoFlush, String charsetName)
            throws UnsupportedEncodingException {
        this(out, autoFlush, Encodings.named(charsetName));
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        this(out, autoFlush);
        this.charset = Objects.requireNonNull(charset, "charset");
    }

    public PrintStream(String fileName) throws FileNotFoundException { this(new File(fileName)); }

    public PrintStream(String fileName, String charsetName)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(fileName), charsetName);
    }

    public PrintStream(String fileName, Charset charset) throws IOException {
        this(new File(fileName), charset);
    }

    public PrintStream(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }

    public PrintStream(File file, String charsetName)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(file), false, charsetName);
    }

    public PrintStream(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    public Charset charset() { return charset == null ? Charset.defaultCharset() : charset; }

    private OutputStream target() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    public void flush() {
        try {
            target().flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void close() {
        try {
            super.close();
        } catch (IOException failure) {
            failed = true;
        }
        out = terminal = null;
    }

    public boolean checkError() {
        if (out != null) flush();
        return out instanceof PrintStream ? ((PrintStream) out).checkError() : failed;
    }

    protected void setError() { failed = true; }

    protected void clearError() { failed = false; }

    public void write(int value) {
        try {
            target().write(value);
            if (autoFlush && value == '\n') out.flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void write(byte[] bytes, int offset, int count) {
        try {
            target().write(bytes, offset, count);
            if (autoFlush) out.flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

    private void emit(String text) {
        if (terminal != null) {
            terminal.print(text, false);
            return;
        }
        if (encoder == null) encoder = new TextEncoder(charset());
        byte[] bytes = encoder.encode(text);
        if (bytes.length > 0) write(bytes, 0, bytes.length);
    }

    public void print(boolean value) { emit(String.valueOf(value)); }

    public void print(char value) { emit(String.valueOf(value)); }

    public void print(int value) { emit(Integer.toString(value)); }

    public void print(long value) { emit(Long.toString(value)); }

    public void print(float value) { emit(Float.toString(value)); }

    public void print(double value) { emit(Double.toString(value)); }

    public void print(char[] chars) { emit(new String(chars)); }

    public void print(String text) { emit(text == null ? "null" : text); }

    public void print(Object value) { emit(String.valueOf(value)); }

    private void emitLine(String text) {
        if (terminal != null) {
            terminal.print(text == null ? "null" : text, true);
        } else {
            print(text);
            emit("\n");
        }
    }

    public void println() { emit("\n"); }

    public void println(boolean value) { emitLine(String.valueOf(value)); }

    public void println(char value) { emitLine(String.valueOf(value)); }

    public void println(int value) { emitLine(Integer.toString(value)); }

    public void println(long value) { emitLine(Long.toString(value)); }

    public void println(float value) { emitLine(Float.toString(value)); }

    public void println(double value) { emitLine(Double.toString(value)); }

    public void println(char[] chars) { emitLine(new String(chars)); }

    public void println(String text) { emitLine(text); }

    public void println(Object value) { emitLine(String.valueOf(value)); }

    public PrintStream printf(String format, Object... arguments) { return format(format, arguments); }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    /** Formats straight into the stream, so the text before a bad conversion is still printed. */
    public PrintStream format(String format, Object... arguments) {
        new Formatter((Appendable) this).format(format, arguments);
        return this;
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        new Formatter((Appendable) this).format(locale, format, arguments);
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append(Writer.part(text, start, end));
    }

    public PrintStream append(char value) {
        print(value);
        return this;
    }
}
