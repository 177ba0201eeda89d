package java.text;

import assay.Machine;
import java.io.Serializable;

public abstract class Format implements Serializable, Cloneable {
    Format() {}

    public final String format(Object object) { return formatObject(object); }

    abstract String formatObject(Object object);

    public Object clone() { return Machine.copyOf(this); }
}
