import java.io.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.nio.file.attribute.FileAttribute;
import java.text.*;
import java.util.*;

public class Supertypes {
    record Empty() {}

    public static void main(String[] args) throws IOException {
        Class<?>[] types = {AbstractCollection.class, AbstractMap.class, AbstractQueue.class,
                AbstractSequentialList.class, AbstractSet.class, Appendable.class, AutoCloseable.class,
                CharSequence.class, Charset.class, Cloneable.class, Closeable.class, Collection.class,
                CopyOption.class, Dictionary.class, Enum.class, Enumeration.class, FileAttribute.class,
                FileFilter.class, FilenameFilter.class, FileOutputStream.class, FilterInputStream.class,
                FilterOutputStream.class, Flushable.class, Format.class, Iterable.class, NavigableSet.class,
                OpenOption.class, OutputStream.class, Queue.class, RandomAccess.class, Readable.class,
                Reader.class, Record.class, SequencedCollection.class, Serializable.class, SortedMap.class,
                SortedSet.class, StackTraceElement.class, Void.class};
        Object[] values = {new ArrayList<>(), new LinkedList<>(), new PriorityQueue<>(), new TreeSet<>(),
                new TreeMap<>(), new Hashtable<>(), new StringTokenizer(""), new StringBuilder(), System.in,
                System.out, new StringReader(""), new DecimalFormat("0").clone(), StandardCharsets.UTF_8,
                LinkOption.NOFOLLOW_LINKS, new Empty()};
        for (Object value : values) {
            List<String> names = new ArrayList<>();
            for (Class<?> type : types)
                if (type.isInstance(value)) names.add(type.getSimpleName());
            System.out.println(names);
        }
        System.out.println(StandardCharsets.ISO_8859_1.contains(StandardCharsets.US_ASCII) + " "
                + Path.of("/tmp/../tmp").toRealPath() + File.separator);
    }
}
