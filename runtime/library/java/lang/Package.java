package java.lang;

import java.util.HashMap;

public final class Package {
    private static HashMap<String, Package> known;

    private final String name;

    private Package(String name) { this.name = name; }

    static Package named(String name) {
        if (known == null) known = new HashMap<>();
        return known.computeIfAbsent(name, Package::new);
    }

    public String getName() { return name; }

    public int hashCode() { return name.hashCode(); }

    public String toString() { return "package " + name; }
}
