import java.util.*;
import java.util.function.*;

/** A method reference looks for its method in the type before `::` (JLS 15.13.1). */
public class ReferenceLookup {
    static class Animal {
        String greet(Object other) { return "anything"; }
    }
    static class Cat extends Animal {
        String greet(String name) { return "a name"; }
    }
    static class Sword {}
    enum Item {
        Sword(Sword::new);
        final Supplier<?> maker;
        Item(Supplier<?> maker) { this.maker = maker; }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        BiFunction<Cat, String, String> general = Animal::greet, special = Cat::greet;
        System.out.println(general.apply(new Cat(), "") + ", " + special.apply(new Cat(), ""));
        System.out.println(Item.Sword.maker.get().getClass().getSimpleName());
        IntConsumer discarded = String[]::new;
        discarded.accept(1);
        System.out.println(List.of(1, "a").stream().map(Object::getClass).map(Class::getSimpleName).toList());
        EnumMap raw = new EnumMap(Item.class);
        Object key = Item.Sword;
        raw.put(key, 1);
        System.out.println(raw);
    }
}
