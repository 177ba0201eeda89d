package java.io;

import java.lang.reflect.Array;
import java.util.List;

/** An array in an object stream: its length, and then its elements. */
final class ArrayForm extends SerialForm {
    private static final int PUBLIC = 0x1, FINAL_AND_ABSTRACT = 0x410;

    private final Class<?> component;
    private final char kind;

    ArrayForm(Class<?> type) {
        super(type.getName());
        component = type.getComponentType();
        kind = name.charAt(1);
        Class<?> base = component;
        while (base.isArray()) base = base.getComponentType();
        version =
                hashOf(List.of(name, "#" + (FINAL_AND_ABSTRACT | (ProgramForm.isPublic(base) ? PUBLIC : 0))));
    }

    int typeCode() { return ARRAY; }

    void write(SerialWriter writer, Object array) throws IOException {
        int length = Array.getLength(array);
        writer.raw.writeInt(length);
        if (array instanceof byte[] bytes) {
            writer.raw.write(bytes, 0, length);
            return;
        }
        for (int index = 0; index < length; index++) writer.writeField(kind, Array.get(array, index));
    }

    Object read(SerialReader reader, int handle) throws IOException, ClassNotFoundException {
        Object array = reader.define(
                handle, Array.newInstance(component, SerialReader.checkedCount(reader.raw.readInt())));
        if (array instanceof byte[] bytes) {
            reader.raw.readFully(bytes);
            return array;
        }
        for (int index = 0, length = Array.getLength(array); index < length; index++) {
            Object element = reader.readField(kind);
            if (!component.isPrimitive() && element != null && !component.isInstance(element))
                throw SerialReader.damage();
            Array.set(array, index, element);
        }
        return array;
    }
}
