package assay;

import java.io.BufferedInputStream;
import java.io.InputStream;
import java.io.PrintStream;

/** Makes System.in, System.out and System.err. */
public final class StandardStreams {
    private StandardStreams() {}

    public static InputStream input() { return new BufferedInputStream(new TerminalInput()); }

    public static PrintStream output() { return new PrintStream(new TerminalOutput(Machine.OUTPUT)); }

    public static PrintStream error() { return new PrintStream(new TerminalOutput(Machine.ERROR)); }
}
