package java.lang;

import assay.Machine;

public class Object {
    public Object() {}

    public final native Class<?> getClass();

    public boolean equals(Object other) { return this == other; }

    public int hashCode() { return Machine.identityHash(this); }

    public String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(getClass().getName());
        return Machine.copyOf(this);
    }
}
