package java.io;

import java.util.ArrayList;
import java.util.List;

/**
 * Reads what SerialWriter writes. The end of the stream and a wrong byte between objects give the JDK's
 * exceptions. Any other damage is unsupported.
 */
final class SerialReader {
    private static final int NOTHING = -2, LARGEST_COUNT = 1 << 26;
    /** Stands for an object that cannot be made until its parts have been read. */
    private static final Object UNFINISHED = new Object();

    final ObjectInputStream stream;
    /** For the stream's own structure, and for the fields of objects. */
    final DataInputStream raw;
    /** For loose primitives. It ends where the blocks do. */
    final DataInputStream data = new DataInputStream(new Blocks());

    private final List<Object> handles = new ArrayList<>();
    private ByteArrayInputStream block = new ByteArrayInputStream(new byte[0]);
    /** A type code that has been looked at but not taken. */
    private int upcoming = NOTHING;
    private int depth;
    /** Whose readObject method is running. */
    private ProgramForm currentForm;
    private Object current;
    /** Whether that method has read all that was written for it. */
    private boolean hasReadAll;

    SerialReader(ObjectInputStream stream, InputStream source) {
        this.stream = stream;
        raw = new DataInputStream(source);
    }

    static Error damage() { return SerialForm.refusal("damaged or foreign data"); }

    static int checkedCount(long count) {
        if (count < 0 || count > LARGEST_COUNT) throw damage();
        return (int) count;
    }

    /** The next type code, or -1 at the end of the stream. */
    private int peek() throws IOException {
        while (upcoming == NOTHING) {
            upcoming = raw.read();
            if (upcoming != SerialForm.RESET || depth > 0) break;
            handles.clear();
            upcoming = NOTHING;
        }
        if (upcoming >= 0 && (upcoming < SerialForm.NULL || upcoming > SerialForm.ENUM)) {
            if (depth > 0) throw damage();
            throw new StreamCorruptedException(String.format("invalid type code: %02X", upcoming));
        }
        int code = upcoming;
        if (code < 0) upcoming = NOTHING;
        return code;
    }

    private int take() throws IOException {
        int code = peek();
        upcoming = NOTHING;
        return code;
    }

    Object readObject() throws IOException, ClassNotFoundException {
        if (hasReadAll || hasLooseData())
            throw SerialForm.refusal("reading an object where none was written");
        if (depth == 0 && peek() < 0) throw new EOFException();
        return readValue();
    }

    Object readValue() throws IOException, ClassNotFoundException {
        int code = take();
        depth++;
        try {
            Object value = readAfter(code);
            if (value == UNFINISHED || value instanceof SerialForm) throw damage();
            return value;
        } catch (EOFException | UTFDataFormatException failure) {
            throw SerialForm.refusal("reading past the data of an object");
        } finally {
            depth--;
        }
    }

    private Object readAfter(int code) throws IOException, ClassNotFoundException {
        if (code == SerialForm.NULL) return null;
        if (code == SerialForm.REFERENCE) return readReference();
        if (code == SerialForm.STRING || code == SerialForm.LONG_STRING) {
            byte[] bytes = new byte[checkedCount(
                    code == SerialForm.STRING ? raw.readUnsignedShort() : raw.readLong())];
            raw.readFully(bytes);
            return define(newHandle(), new String(DataFormat.decode(bytes)));
        }
        SerialForm form = readDescriptor();
        if (form == null || form.typeCode() != code) throw damage();
        int handle = newHandle();
        return define(handle, form.read(this, handle));
    }

    private int newHandle() {
        handles.add(UNFINISHED);
        return handles.size() - 1;
    }

    Object define(int handle, Object object) {
        handles.set(handle, object);
        return object;
    }

    private Object readReference() throws IOException {
        int handle = raw.readInt() - SerialForm.FIRST_HANDLE;
        if (handle < 0 || handle >= handles.size()) throw damage();
        return handles.get(handle);
    }

    /** It must be just what this test would write for the class. */
    private SerialForm readDescriptor() throws IOException, ClassNotFoundException {
        int code = take();
        if (code == SerialForm.NULL) return null;
        if (code == SerialForm.REFERENCE && readReference() instanceof SerialForm earlier) return earlier;
        SerialForm form = code == SerialForm.DESCRIPTOR ? SerialForm.find(raw.readUTF()) : null;
        if (form == null || raw.readLong() != form.version || raw.read() != form.flags
                || raw.readShort() != form.fields.size())
            throw damage();
        define(newHandle(), form);
        for (SerialForm.Field field : form.fields) {
            if (raw.read() != field.kind() || !raw.readUTF().equals(field.name())
                    || !field.isPrimitive() && !field.signature().equals(readValue()))
                throw damage();
        }
        if (take() != SerialForm.END_OF_BLOCKS || readDescriptor() != form.parent) throw damage();
        return form;
    }

    /** The kind is the first letter of a signature, and a primitive comes boxed. */
    Object readField(char kind) throws IOException, ClassNotFoundException {
        switch (kind) {
            case 'Z': return raw.readBoolean();
            case 'B': return raw.readByte();
            case 'C': return raw.readChar();
            case 'S': return raw.readShort();
            case 'I': return raw.readInt();
            case 'J': return raw.readLong();
            case 'F': return raw.readFloat();
            case 'D': return raw.readDouble();
            default: return readValue();
        }
    }

    void readCustom(ProgramForm form, Object object, Runnable method) {
        ProgramForm outerForm = currentForm;
        Object outer = current;
        currentForm = form;
        current = object;
        try {
            method.run();
            if ((form.flags & SerialForm.HAS_WRITE_METHOD) == 0 && !hasReadAll)
                throw SerialForm.refusal("a readObject method that leaves fields unread");
        } finally {
            currentForm = outerForm;
            current = outer;
            hasReadAll = false;
        }
    }

    void readCurrentFields() throws IOException, ClassNotFoundException {
        if (current == null || hasReadAll || upcoming != NOTHING || block.available() > 0)
            throw SerialForm.refusal("defaultReadObject where no fields were written");
        currentForm.readFields(this, current);
        hasReadAll = (currentForm.flags & SerialForm.HAS_WRITE_METHOD) == 0;
    }

    /** Passes over what a writeObject method wrote and nothing has read. */
    void skipCustomData() throws IOException, ClassNotFoundException {
        while (hasLooseData() || peek() != SerialForm.END_OF_BLOCKS) {
            if (block.skip(SerialForm.LARGEST_BLOCK) == 0) readValue();
        }
        take();
    }

    /** Reads the next block if the last is used up. */
    private boolean hasLooseData() throws IOException {
        while (block.available() == 0) {
            if (hasReadAll || peek() != SerialForm.BLOCK && peek() != SerialForm.LONG_BLOCK) return false;
            int size = checkedCount(take() == SerialForm.BLOCK ? raw.read() : raw.readInt());
            byte[] bytes = raw.readNBytes(size);
            if (bytes.length < size) throw damage();
            block = new ByteArrayInputStream(bytes);
        }
        return true;
    }

    private final class Blocks extends InputStream {
        public int read() throws IOException { return hasLooseData() ? block.read() : -1; }

        public int read(byte[] bytes, int offset, int count) throws IOException {
            return count == 0 ? 0 : hasLooseData() ? block.read(bytes, offset, count) : -1;
        }

        public int available() throws IOException { return hasLooseData() ? block.available() : 0; }
    }
}
