package java.lang;

import java.io.Serializable;

/** Its instances are the runtime's own descriptions of classes, so it must have no instance fields. */
public final class Class<T> implements Serializable {
    // The same bits as in abi.h.
    private static final int INTERFACE = 1, ARRAY = 2, PRIMITIVE = 4, ENUM = 8, RECORD = 16;

    private Class() {}

    private native int flags();

    private native String name(boolean isSimple);

    public native Class<?> getComponentType();

    public native Class<? super T> getSuperclass();

    public native boolean isAssignableFrom(Class<?> other);

    public native T[] getEnumConstants();

    public boolean isInterface() { return (flags() & INTERFACE) != 0; }

    public boolean isArray() { return (flags() & ARRAY) != 0; }

    public boolean isPrimitive() { return (flags() & PRIMITIVE) != 0; }

    public boolean isEnum() { return (flags() & ENUM) != 0; }

    public boolean isRecord() { return (flags() & RECORD) != 0; }

    public boolean isInstance(Object object) { return object != null && isAssignableFrom(object.getClass()); }

    public T cast(Object object) {
        if (object != null && !isInstance(object))
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        return (T) object;
    }

    public String getName() { return (isArray() ? descriptor() : name(false)).intern(); }

    public String getSimpleName() {
        return isArray() ? getComponentType().getSimpleName() + "[]" : name(true);
    }

    public String getTypeName() { return isArray() ? getComponentType().getTypeName() + "[]" : getName(); }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        if (isPrimitive()) return "java.lang";
        String name = name(false);
        return name.substring(0, Math.max(name.lastIndexOf('.'), 0)).intern();
    }

    public Package getPackage() {
        return isArray() || isPrimitive() ? null : Package.named(getPackageName());
    }

    private String descriptor() {
        if (isArray()) return "[" + getComponentType().descriptor();
        String name = name(false);
        if (!isPrimitive()) return "L" + name + ";";
        return name.equals("boolean") ? "Z" : name.equals("long") ? "J" : name.substring(0, 1).toUpperCase();
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }
}
