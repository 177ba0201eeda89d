import java.io.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;

public class CatchableTypes {
    public static void main(String[] args) {
        Throwable[] all = {new InstantiationException("a"), new ArrayStoreException("b"),
                new NegativeArraySizeException("c"), new NoSuchMethodError("d"), new NoSuchFieldError("e"),
                new OutOfMemoryError("f"), new IllegalThreadStateException(),
                new IncompatibleClassChangeError(), new MatchException("g", null),
                new ReflectiveOperationException(), new UnknownError(), new LinkageError(), new Error("h"),
                new NoClassDefFoundError(), new NoSuchFieldException(), new InternalError(),
                new SecurityException(), new UnsupportedOperationException(), new NoSuchMethodException(),
                new CloneNotSupportedException(), new ClassNotFoundException("i"), new IllegalAccessError(),
                new InstantiationError(), new AbstractMethodError(), new IllegalAccessException(),
                new IllegalMonitorStateException(), new UnsupportedEncodingException("j"),
                new UncheckedIOException(new EOFException()), new NotDirectoryException("k"),
                new NoSuchFileException("l"), new DirectoryNotEmptyException("m"),
                new FileAlreadyExistsException("n"), new FileSystemException("o", "p", "q"),
                new UnsupportedCharsetException("r"), new ConcurrentModificationException(),
                new EmptyStackException(), new FormatterClosedException()};
        IllegalFormatException[] formats = {new MissingFormatWidthException("%-d"),
                new DuplicateFormatFlagsException("+"), new IllegalFormatWidthException(3),
                new FormatFlagsConversionMismatchException("#", 's'),
                new UnknownFormatConversionException("q"), new MissingFormatArgumentException("%s"),
                new UnknownFormatFlagsException("!"), new IllegalFormatPrecisionException(2),
                new IllegalFormatFlagsException("-0"), new IllegalFormatCodePointException(-1),
                new IllegalFormatConversionException('d', String.class)};
        for (Throwable thrown : all) describe(thrown);
        for (Throwable thrown : formats) describe(thrown);
    }

    static void describe(Throwable thrown) {
        System.out.println(thrown + " extends " + thrown.getClass().getSuperclass().getSimpleName());
    }
}
