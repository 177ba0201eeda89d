import java.io.*;
import java.time.*;
import java.util.*;

/** Round trips of seeded object graphs. The bytes are compared with the JDK's too. */
public class ObjectStreams {
    enum Level {
        LOW,
        HIGH {
            public String toString() { return "high"; }
        }
    }

    public record Pair(String name, byte small, char letter, double weight, Object other)
            implements Serializable {
        public Pair { constructed++; }
    }

    static class Base {
        int mark = 1;

        Base() { constructed++; }
    }

    abstract static class Shape extends Base implements Serializable, Cloneable {
        static int made = 0;
        protected long[] marks = {random.nextLong()};

        abstract Object part();
    }

    public static final class Item extends Shape implements Comparable<Item> {
        public static final String KIND = "item";
        private static final List<String> NOTES = new ArrayList<>();
        private final int number = random.nextInt(100);
        transient String cache = "cached";
        volatile boolean flag = random.nextBoolean();
        short tiny = -3;
        float ratio = 0.5f;
        List<Object> parts = new ArrayList<>();
        Item self = this;

        Item(Object part) {
            mark = 2;
            parts.add(part);
        }

        public Item(int[] ignored, String... more) {}

        List<Object> part() { return parts; }

        public int compareTo(Item other) { return number - other.number; }

        public int hashCode() { return number; }

        public String toString() {
            return "Item" + List.of(number, flag, tiny, ratio, mark, marks[0], self == this) + cache
                    + show(parts);
        }
    }

    static class Custom implements Serializable {
        private static final long serialVersionUID = -7L;
        int kept = random.nextInt();
        transient Object extra;

        private void writeObject(ObjectOutputStream output) throws IOException {
            output.defaultWriteObject();
            output.writeUTF("note");
            output.writeObject(extra);
            output.writeInt(5);
            output.writeObject("never read");
        }

        private void readObject(ObjectInputStream input) throws IOException, ClassNotFoundException {
            input.defaultReadObject();
            kept += input.readUTF().length();
            extra = input.readObject();
        }

        public String toString() { return kept + show(extra); }
    }

    static class Backwards implements Comparator<String>, Serializable {
        transient int calls;

        private void readObject(ObjectInputStream input) throws IOException, ClassNotFoundException {
            input.defaultReadObject();
            constructed += input.read();
        }

        public int compare(String first, String second) { return second.compareTo(first); }
    }

    static final Random random = new Random();
    static int constructed;

    static String show(Object value) {
        if (value instanceof Pair pair)
            return pair.name + pair.small + pair.letter + pair.weight + show(pair.other);
        if (value instanceof Collection<?> all)
            return all.stream().map(ObjectStreams::show).toList().toString();
        if (value instanceof Map<?, ?> map) return map.keySet() + show(map.values());
        if (value instanceof Object[] array) return array.getClass().getName() + show(Arrays.asList(array));
        return Arrays.deepToString(new Object[] {value});
    }

    static <T extends Collection<Object>> T filled(T collection, int depth) {
        for (int count = random.nextInt(depth < 0 ? 30 : 4); count > 0; count--)
            collection.add(depth < 0 ? random.nextInt(300) : value(depth));
        return collection;
    }

    static Object filled(Map<String, Object> map, int depth) {
        for (int count = random.nextInt(depth > 0 ? 4 : 30); count > 0; count--)
            map.put("k" + random.nextInt(99), value(depth));
        return map;
    }

    static Object value(int depth) {
        switch (random.nextInt(depth-- == 0 ? 5 : 19)) {
            case 0:
                return List.of(true, 'c', (byte) 1, (short) 2, 3, 4000L, 5f, 6.5, "", "caf\u00e9")
                        .get(random.nextInt(10));
            case 1: return random.nextBoolean() ? null : Level.values()[random.nextInt(2)];
            case 2:
                return List
                        .of(new int[][] {{1}, null}, new byte[3], new char[] {'x'}, new double[1],
                                new boolean[2], new String[] {"a", "a"})
                        .get(random.nextInt(6));
            case 3: return new Date(random.nextInt() * 1000L);
            case 4:
                LocalTime time = LocalTime.of(
                        random.nextInt(2), random.nextInt(2), random.nextInt(2), random.nextInt(2));
                return List
                        .of(time, LocalDate.EPOCH, LocalDate.of(2024, 2, 29).atTime(time), DayOfWeek.MONDAY)
                        .get(random.nextInt(4));
            case 5: return new Item(value(depth));
            case 6: return new Pair("pair", (byte) -1, 'p', 1.5, value(depth));
            case 7: return filled(new ArrayList<>(), depth);
            case 8: return filled(new LinkedList<>(), depth);
            case 9: return filled(new ArrayDeque<>(), -1);
            case 10:
                return filled(random.nextBoolean() ? new HashSet<>() : new HashSet<>(random.nextInt(70)), -1);
            case 11: return filled(new LinkedHashSet<>(), -1);
            case 12: return filled(new TreeSet<>(), -1);
            case 13:
                return filled(
                        random.nextBoolean() ? new HashMap<>() : new HashMap<>(random.nextInt(70)), depth);
            case 14: return filled(new LinkedHashMap<>(), depth);
            case 15: return filled(new TreeMap<>(random.nextBoolean() ? null : new Backwards()), depth);
            case 16: return random.nextBoolean() ? new Shape[] {new Item(value(depth))} : new Item[1];
            case 17: return new Object[] {value(depth), new Level[] {Level.LOW}, new List<?>[ 0 ]};
            default:
                Custom custom = new Custom();
                custom.extra = value(depth);
                return custom;
        }
    }

    static byte[] bytesOf(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream output = new ObjectOutputStream(bytes)) {
            output.writeObject(value);
        }
        return bytes.toByteArray();
    }

    static Object valueOf(byte[] bytes) throws Exception {
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }

    static void files() throws Exception {
        try (ObjectOutputStream output = new ObjectOutputStream(new FileOutputStream("saved.ser"))) {
            for (int number = 0; number < 300; number++) output.writeInt(number);
            output.writeObject(7);
            output.writeObject(7);
            output.reset();
            output.writeObject("x".repeat(70_000));
        }
        try (ObjectOutputStream output = new ObjectOutputStream(new FileOutputStream("saved.ser", true)) {
            protected void writeStreamHeader() throws IOException { reset(); }
        }) {
            output.writeObject(Level.HIGH);
        }
        for (int attempt = 0; attempt < 2; attempt++) {
            try (ObjectInputStream input = new ObjectInputStream(new FileInputStream("saved.ser"))) {
                long sum = input.available();
                while (input.available() > 0) sum += input.readInt();
                Object seven = input.readObject();
                System.out.println(sum + " " + (seven == input.readObject()) + (seven == (Integer) 7));
                while (true) System.out.println(input.readObject().toString().length());
            } catch (EOFException | StreamCorruptedException end) {
                System.out.println(end + " " + new File("saved.ser").length());
            }
            new ObjectOutputStream(new FileOutputStream("saved.ser", true)).close();
        }
        for (String text : List.of("", "plain text")) {
            try {
                valueOf(text.getBytes());
            } catch (IOException failure) {
                System.out.println(failure);
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        files();
        int hash = 0;
        for (int round = 0; round < 600; round++) {
            random.setSeed(round * 0x9E3779B97F4A7C15L);
            constructed = 0;
            byte[] bytes = bytesOf(value(round % 3 + 1));
            Object copy = valueOf(bytes);
            String line = Arrays.hashCode(bytes) + " " + bytes.length + " " + Arrays.hashCode(bytesOf(copy))
                    + " " + constructed + " " + show(copy);
            hash = 31 * hash + line.hashCode();
            if (round < 25) System.out.println(line);
        }
        System.out.println(hash);
    }
}
