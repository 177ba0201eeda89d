package java.util;

/** The one kind of EnumSet. Programs can see this name. */
final class RegularEnumSet<E extends Enum<E>> extends EnumSet<E> {
    private final EnumMap<E, Object> members;

    RegularEnumSet(Class<E> type) {
        super(type);
        members = new EnumMap<>(type);
    }

    public int size() { return members.size(); }

    public boolean contains(Object element) { return members.containsKey(element); }

    public boolean add(E element) { return members.put(element, HashSet.MEMBER) == null; }

    public boolean remove(Object element) { return members.remove(element) != null; }

    /** Goes through the members as they were when it was made. */
    public Iterator<E> iterator() {
        Iterator<E> snapshot = members.clone().keySet().iterator();
        return new Iterator<E>() {
            private E returned;

            public boolean hasNext() { return snapshot.hasNext(); }

            public E next() {
                returned = snapshot.next();
                return returned;
            }

            public void remove() {
                snapshot.remove();
                members.remove(returned);
            }
        };
    }
}
