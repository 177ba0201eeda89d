package java.io;

import assay.Machine;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** The JDK's commonest classes in an object stream, as its page "Serialized Form" gives them. */
final class LibraryForm extends SerialForm {
    private static final String TIME = "java.time.Ser";
    private static final int CUSTOM = SERIALIZABLE | HAS_WRITE_METHOD;
    private static final int DATE_TAG = 3, TIME_TAG = 4, DATE_TIME_TAG = 5, FIRST_CAPACITY = 16;
    private static final float USUAL_LOAD = 0.75f;

    /** The fields are given as names and signatures in turn. */
    private LibraryForm(String name, long version, int flags, Class<?> parent, String... fields) {
        super(name);
        this.version = version;
        this.flags = flags;
        if (parent != null) this.parent = of(parent);
        for (int index = 0; index < fields.length; index += 2)
            this.fields.add(new Field(fields[index], fields[index + 1], 0));
    }

    static SerialForm describe(Class<?> type) {
        String name = type.getName();
        switch (name.substring("java.".length())) {
            case "lang.Number": return new LibraryForm(name, -8742448824652078965L, SERIALIZABLE, null);
            case "lang.Boolean": return wrapper(type, -3665804199014368530L, "Z");
            case "lang.Character": return wrapper(type, 3786198910865385080L, "C");
            case "lang.Byte": return wrapper(type, -7183698231559129828L, "B");
            case "lang.Short": return wrapper(type, 7515723908773894738L, "S");
            case "lang.Integer": return wrapper(type, 1360826667806852920L, "I");
            case "lang.Long": return wrapper(type, 4290774380558885855L, "J");
            case "lang.Float": return wrapper(type, -2671257302660747028L, "F");
            case "lang.Double": return wrapper(type, -9172774392245257468L, "D");
            case "util.ArrayList":
                return new LibraryForm(name, 8683452581122892189L, CUSTOM, null, "size", "I");
            case "util.LinkedList": return new LibraryForm(name, 876323262645176354L, CUSTOM, null);
            case "util.ArrayDeque": return new LibraryForm(name, 2340985798034038923L, CUSTOM, null);
            case "util.HashSet": return new LibraryForm(name, -5024744406713321676L, CUSTOM, null);
            case "util.LinkedHashSet":
                return new LibraryForm(name, -2851667679971038690L, SERIALIZABLE, HashSet.class);
            case "util.TreeSet": return new LibraryForm(name, -2479143000061671589L, CUSTOM, null);
            case "util.HashMap":
                return new LibraryForm(
                        name, 362498820763181265L, CUSTOM, null, "loadFactor", "F", "threshold", "I");
            case "util.LinkedHashMap":
                return new LibraryForm(
                        name, 3801124242820219131L, SERIALIZABLE, HashMap.class, "accessOrder", "Z");
            case "util.TreeMap":
                return new LibraryForm(
                        name, 919286545866124006L, CUSTOM, null, "comparator", "Ljava/util/Comparator;");
            case "util.Date": return new LibraryForm(name, 7523967970034938905L, CUSTOM, null);
            case "time.LocalDate", "time.LocalTime", "time.LocalDateTime":
                return find(TIME) != null
                        ? find(TIME)
                        : new LibraryForm(TIME, -7683839454370182990L, EXTERNAL_BLOCKS, null);
            default: throw refusal("the class " + name);
        }
    }

    private static SerialForm wrapper(Class<?> type, long version, String kind) {
        Class<?> parent = type.getSuperclass() == Number.class ? Number.class : null;
        return new LibraryForm(type.getName(), version, SERIALIZABLE, parent, "value", kind);
    }

    /**
     * The threshold and the number of buckets of a HashMap or HashSet, or null if it has unusual settings.
     */
    private static native int[] tableOf(Object hashed);

    /** Adds to the end of a TreeMap or TreeSet without comparing, since the key may not be fully read yet. */
    private static native void append(Object sorted, Object key, Object value);

    void write(SerialWriter writer, Object object) throws IOException {
        if (name.startsWith("java.lang.")) {
            writer.writeField(fields.get(0).kind(), object);
            return;
        }
        if (object instanceof Collection<?> collection) writeCollection(writer, collection);
        if (object instanceof Map<?, ?> map) writeMap(writer, map);
        if (object instanceof Date date) writer.data.writeLong(date.getTime());
        if (name.equals(TIME)) writeTime(writer.data, object);
        writer.endBlocks();
        if (object instanceof LinkedHashMap) writer.raw.writeBoolean(false);
    }

    private static int[] usualTableOf(Object hashed) {
        int[] table = tableOf(hashed);
        if (table == null) throw refusal("a hash table with unusual settings, or a linked copy of one,");
        return table;
    }

    private static void writeCollection(SerialWriter writer, Collection<?> collection) throws IOException {
        if (collection instanceof ArrayList) writer.raw.writeInt(collection.size());
        if (collection instanceof TreeSet<?> sorted) writer.writeValue(sorted.comparator());
        if (collection instanceof HashSet) {
            writer.data.writeInt(usualTableOf(collection)[1]);
            writer.data.writeFloat(USUAL_LOAD);
        }
        writer.data.writeInt(collection.size());
        for (Object element : collection) writer.writeValue(element);
    }

    private static void writeMap(SerialWriter writer, Map<?, ?> map) throws IOException {
        if (map instanceof TreeMap<?, ?> sorted) {
            writer.writeValue(sorted.comparator());
        } else {
            int[] table = usualTableOf(map);
            writer.raw.writeFloat(USUAL_LOAD);
            writer.raw.writeInt(table[0]);
            writer.data.writeInt(table[1]);
        }
        writer.data.writeInt(map.size());
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            writer.writeValue(entry.getKey());
            writer.writeValue(entry.getValue());
        }
    }

    private static void writeTime(DataOutput data, Object value) throws IOException {
        data.writeByte(value instanceof LocalDate    ? DATE_TAG
                        : value instanceof LocalTime ? TIME_TAG
                                                     : DATE_TIME_TAG);
        if (!(value instanceof LocalTime)) {
            LocalDate date = value instanceof LocalDateTime both ? both.toLocalDate() : (LocalDate) value;
            data.writeInt(date.getYear());
            data.writeByte(date.getMonthValue());
            data.writeByte(date.getDayOfMonth());
        }
        if (value instanceof LocalDate) return;
        // Zeros at the end are left out, and then the last part that is written is inverted.
        LocalTime time = value instanceof LocalDateTime both ? both.toLocalTime() : (LocalTime) value;
        int[] parts = {time.getHour(), time.getMinute(), time.getSecond()};
        int last = time.getNano() != 0 ? 3 : parts[2] != 0 ? 2 : parts[1] != 0 ? 1 : 0;
        for (int index = 0; index <= Math.min(last, 2); index++)
            data.writeByte(index == last ? ~parts[index] : parts[index]);
        if (last == 3) data.writeInt(time.getNano());
    }

    Object read(SerialReader reader, int handle) throws IOException, ClassNotFoundException {
        if (name.equals("java.lang.Number")) throw SerialReader.damage();
        // A wrapper that is read is never one of the cached ones.
        if (name.startsWith("java.lang.")) return Machine.copyOf(reader.readField(fields.get(0).kind()));
        Object object = name.equals(TIME) ? readTime(reader.data)
                : name.endsWith("Date")   ? new Date(reader.data.readLong())
                : name.endsWith("Map")    ? readMap(reader, handle)
                                          : readCollection(reader, handle);
        reader.skipCustomData();
        if (object instanceof LinkedHashMap && reader.raw.readBoolean()) throw SerialReader.damage();
        return object;
    }

    private static Comparator<Object> readOrder(SerialReader reader)
            throws IOException, ClassNotFoundException {
        Object order = reader.readValue();
        if (order != null && !(order instanceof Comparator)) throw SerialReader.damage();
        return (Comparator<Object>) order;
    }

    private Object readCollection(SerialReader reader, int handle)
            throws IOException, ClassNotFoundException {
        if (name.endsWith("ArrayList")) reader.raw.readInt();
        if (name.endsWith("HashSet")) reader.data.readLong();
        Comparator<Object> order = name.endsWith("TreeSet") ? readOrder(reader) : null;
        int size = SerialReader.checkedCount(reader.data.readInt());
        Collection<Object> collection = switch (name.substring("java.util.".length())) {
            case "ArrayList" -> new ArrayList<>();
            case "LinkedList" -> new LinkedList<>();
            case "ArrayDeque" -> new ArrayDeque<>();
            case "HashSet" -> new HashSet<>(capacityFor(size));
            case "LinkedHashSet" -> new LinkedHashSet<>(capacityFor(size));
            default -> new TreeSet<>(order);
        };
        reader.define(handle, collection);
        for (int index = 0; index < size; index++) {
            Object element = reader.readValue();
            if (collection instanceof TreeSet) {
                append(collection, element, null);
            } else {
                collection.add(element);
            }
        }
        return collection;
    }

    private static int capacityFor(int size) { return (int) Math.ceil(size / (double) USUAL_LOAD); }

    private Object readMap(SerialReader reader, int handle) throws IOException, ClassNotFoundException {
        boolean isSorted = name.endsWith("TreeMap"), isLinked = name.endsWith("LinkedHashMap");
        Comparator<Object> order = isSorted ? readOrder(reader) :
                null;
                if (!isSorted) {
                    reader.raw.readLong();
                    reader.data.readInt();
                }
                int size = SerialReader.checkedCount(reader.data.readInt());
                int capacity = Math.max(capacityFor(size), FIRST_CAPACITY);
                Map<Object, Object> map = isSorted ? new TreeMap<>(order)
                        : size == 0                ? isLinked ? new LinkedHashMap<>() : new HashMap<>()
                                       : isLinked ? new LinkedHashMap<>(capacity)
                                                   : new HashMap<>(capacity);
                reader.define(handle, map);
                for (int index = 0; index < size; index++) {
                    Object key = reader.readValue(), value = reader.readValue();
                    if (isSorted) {
                        append(map, key, value);
                    } else {
                        map.put(key, value);
                    }
                }
                return map;
        }

        private static Object readTime(DataInput data) throws IOException {
            int tag = data.readByte();
            if (tag < DATE_TAG || tag > DATE_TIME_TAG) throw SerialReader.damage();
            LocalDate date =
                    tag == TIME_TAG ? null : LocalDate.of(data.readInt(), data.readByte(), data.readByte());
            if (tag == DATE_TAG) return date;
            int[] parts = new int[4];
            for (int index = 0; index < parts.length; index++) {
                int part = index == 3 ? data.readInt() : data.readByte();
                parts[index] = part < 0 ? ~part : part;
                if (part < 0) break;
            }
            LocalTime time = LocalTime.of(parts[0], parts[1], parts[2], parts[3]);
            return date == null ? time : date.atTime(time);
        }
    }
