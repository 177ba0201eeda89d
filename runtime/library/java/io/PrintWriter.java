package java.io;

import assay.Encodings;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private PrintStream wrappedStream;
    private boolean failed;

    public PrintWriter(Writer out) { this(out, false); }

    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) { this(out, false); }

    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, OutputStreamWriter.charsetOf(out));
    }

    public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoFlush);
        if (out instanceof PrintStream) wrappedStream = (PrintStream) out;
    }

    public PrintWriter(String fileName) throws FileNotFoundException { this(new File(fileName)); }

    public PrintWriter(String fileName, String charsetName)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(fileName), charsetName);
    }

    public PrintWriter(String fileName, Charset charset) throws IOException {
        this(new File(fileName), charset);
    }

    public PrintWriter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }

    public PrintWriter(File file, String charsetName)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(new FileOutputStream(file), false, Encodings.named(charsetName));
    }

    public PrintWriter(File file, Charset charset) throws IOException {
        this(new FileOutputStream(file), false, charset);
    }

    private Writer target() throws IOException {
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
            if (out != null) out.close();
            out = null;
        } catch (IOException failure) {
            failed = true;
        }
    }

    public boolean checkError() {
        if (out != null) flush();
        if (out instanceof PrintWriter) return ((PrintWriter) out).checkError();
        return wrappedStream != null ? wrappedStream.checkError() : failed;
    }

    protected void setError() { failed = true; }

    protected void clearError() { failed = false; }

    public void write(int value) { write(new char[] {(char) value}); }

    public void write(char[] chars) { write(chars, 0, chars.length); }

    public void write(char[] chars, int offset, int count) {
        try {
            target().write(chars, offset, count);
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void write(String text) { write(text, 0, text.length()); }

    public void write(String text, int offset, int count) {
        try {
            target().write(text, offset, count);
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void print(boolean value) { write(String.valueOf(value)); }

    public void print(char value) { write(value); }

    public void print(int value) { write(Integer.toString(value)); }

    public void print(long value) { write(Long.toString(value)); }

    public void print(float value) { write(Float.toString(value)); }

    public void print(double value) { write(Double.toString(value)); }

    public void print(char[] chars) { write(chars); }

    public void print(String text) { write(text == null ? "null" : text); }

    public void print(Object value) { write(String.valueOf(value)); }

    public void println() {
        write("\n");
        if (autoFlush) flush();
    }

    public void println(boolean value) { println(String.valueOf(value)); }

    public void println(char value) { println(String.valueOf(value)); }

    public void println(int value) { println(Integer.toString(value)); }

    public void println(long value) { println(Long.toString(value)); }

    public void println(float value) { println(Float.toString(value)); }

    public void println(double value) { println(Double.toString(value)); }

    public void println(char[] chars) { println(new String(chars)); }

    public void println(Object value) { println(String.valueOf(value)); }

    public void println(String text) {
        print(text);
        println();
    }

    public PrintWriter printf(String format, Object... arguments) { return format(format, arguments); }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        new Formatter(this).format(locale, format, arguments);
        if (autoFlush) flush();
        return this;
    }

    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    public PrintWriter append(CharSequence text, int start, int end) {
        return append(part(text, start, end));
    }

    public PrintWriter append(char value) {
        write(value);
        return this;
    }
}
