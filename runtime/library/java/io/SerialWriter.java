package java.io;

import java.util.IdentityHashMap;

/**
 * Writes the grammar of an object stream. Each object, string and class descriptor is written once, and later
 * only by its handle. Loose primitives are collected in blocks, which must be sent before anything else is.
 */
final class SerialWriter {
    final ObjectOutputStream stream;
    /** For the stream's own structure, and for the fields of objects. */
    final DataOutputStream raw;
    /** For loose primitives. */
    final DataOutputStream data = new DataOutputStream(new Blocks());

    private final ByteArrayOutputStream block = new ByteArrayOutputStream();
    private final IdentityHashMap<Object, Integer> handles = new IdentityHashMap<>();
    private int handleCount;
    private boolean usesBlocks;
    /** Whose writeObject method is running. */
    private ProgramForm currentForm;
    private Object current;

    SerialWriter(ObjectOutputStream stream, OutputStream target) {
        this.stream = stream;
        raw = new DataOutputStream(target);
    }

    /** The stream's header comes before this, and is written as it is. */
    void startBlocks() { usesBlocks = true; }

    private void sendBlock() throws IOException {
        if (block.size() == 0) return;
        boolean isLong = block.size() > 0xff;
        raw.write(isLong ? SerialForm.LONG_BLOCK : SerialForm.BLOCK);
        DataFormat.write(raw, block.size(), isLong ? Integer.BYTES : 1);
        block.writeTo(raw);
        block.reset();
    }

    void endBlocks() throws IOException {
        sendBlock();
        raw.write(SerialForm.END_OF_BLOCKS);
    }

    void flush() throws IOException {
        sendBlock();
        raw.flush();
    }

    void reset() throws IOException {
        if (current != null) throw new IOException("stream active");
        sendBlock();
        raw.write(SerialForm.RESET);
        handles.clear();
        handleCount = 0;
    }

    /** After a failure the JDK writes the exception, with its stack trace, into the stream. */
    void writeObject(Object object) throws IOException {
        try {
            writeValue(object);
        } catch (IOException failure) {
            throw SerialForm.refusal("a failure to write");
        }
    }

    void writeValue(Object object) throws IOException {
        sendBlock();
        if (writeIfKnown(object)) return;
        if (object instanceof String text) {
            writeString(text);
            return;
        }
        if (!(object instanceof Serializable))
            throw SerialForm.refusal(
                    "an object of " + object.getClass().getName() + ", which is not Serializable,");
        SerialForm form = SerialForm.of(
                object instanceof Enum<?> constant ? constant.getDeclaringClass() : object.getClass());
        raw.write(form.typeCode());
        writeDescriptor(form);
        remember(object);
        form.write(this, object);
    }

    private void remember(Object object) { handles.put(object, SerialForm.FIRST_HANDLE + handleCount++); }

    private boolean writeIfKnown(Object object) throws IOException {
        Integer handle = object == null ? null : handles.get(object);
        if (object != null && handle == null) return false;
        raw.write(object == null ? SerialForm.NULL : SerialForm.REFERENCE);
        if (handle != null) raw.writeInt(handle);
        return true;
    }

    void writeString(String text) throws IOException {
        remember(text);
        byte[] bytes = DataFormat.encode(text);
        boolean isLong = bytes.length > DataFormat.LONGEST_UTF;
        raw.write(isLong ? SerialForm.LONG_STRING : SerialForm.STRING);
        DataFormat.write(raw, bytes.length, isLong ? Long.BYTES : Short.BYTES);
        raw.write(bytes, 0, bytes.length);
    }

    private void writeDescriptor(SerialForm form) throws IOException {
        if (writeIfKnown(form)) return;
        raw.write(SerialForm.DESCRIPTOR);
        remember(form);
        raw.writeUTF(form.name);
        raw.writeLong(form.version);
        raw.write(form.flags);
        raw.writeShort(form.fields.size());
        for (SerialForm.Field field : form.fields) {
            raw.write(field.kind());
            raw.writeUTF(field.name());
            if (!field.isPrimitive()) writeValue(field.signature());
        }
        endBlocks();
        writeDescriptor(form.parent);
    }

    /** The kind is the first letter of a signature, and a primitive comes boxed. */
    void writeField(char kind, Object value) throws IOException {
        switch (kind) {
            case 'Z' -> raw.writeBoolean((Boolean) value);
            case 'B' -> raw.writeByte((Byte) value);
            case 'C' -> raw.writeChar((Character) value);
            case 'S' -> raw.writeShort((Short) value);
            case 'I' -> raw.writeInt((Integer) value);
            case 'J' -> raw.writeLong((Long) value);
            case 'F' -> raw.writeFloat((Float) value);
            case 'D' -> raw.writeDouble((Double) value);
            default -> writeValue(value);
        }
    }

    void writeCustom(ProgramForm form, Object object, Runnable method) throws IOException {
        ProgramForm outerForm = currentForm;
        Object outer = current;
        currentForm = form;
        current = object;
        try {
            method.run();
        } finally {
            currentForm = outerForm;
            current = outer;
        }
        endBlocks();
    }

    void writeCurrentFields() throws IOException {
        if (current == null) throw SerialForm.refusal("defaultWriteObject outside writeObject");
        sendBlock();
        currentForm.writeFields(this, current);
    }

    private final class Blocks extends OutputStream {
        public void write(int value) throws IOException {
            if (block.size() == SerialForm.LARGEST_BLOCK) sendBlock();
            (usesBlocks ? block : raw).write(value);
        }
    }
}
