import java.util.*;
import java.util.function.*;

public class EnumCollections {
    enum Day { MON, TUE, WED, THU, FRI }

    public static void main(String[] args) {
        EnumMap<Day, Integer> hours = new EnumMap<>(Day.class);
        hours.put(Day.FRI, 4);
        hours.merge(Day.MON, 8, Integer::sum);
        hours.put(Day.WED, null);
        show("map",
                ()
                        -> hours + " " + hours.keySet() + hours.values() + hours.containsKey(Day.WED)
                        + hours.get("MON"));
        show("null key", () -> hours.put(null, 1));
        show("remove", () -> hours.keySet().removeIf(day -> day == Day.WED) + " " + hours.clone());
        show("empty copy", () -> new EnumMap<>(new HashMap<Day, Integer>()));
        EnumSet<Day> days = EnumSet.range(Day.TUE, Day.THU);
        show("sets",
                ()
                        -> days + " " + EnumSet.complementOf(days) + EnumSet.of(Day.FRI, Day.MON)
                        + EnumSet.allOf(Day.class));
        show("backwards", () -> EnumSet.range(Day.THU, Day.TUE));
        show("copy", () -> EnumSet.copyOf(List.of(Day.WED, Day.TUE, Day.THU)).equals(days));
        show("change while iterating", () -> run(() -> days.forEach(day -> days.add(Day.FRI))));
        Map<String, Integer> identities = new IdentityHashMap<>();
        identities.put(new String("a"), 1);
        identities.put("a", 2);
        show("identities",
                () -> identities.size() + " " + identities.get("a") + " " + identities.get(new String("a")));
    }

    static void show(String label, Supplier<Object> call) {
        System.out.println(label + ": " + outcome(call));
    }

    static Object run(Runnable action) {
        action.run();
        return "done";
    }

    static String outcome(Supplier<Object> call) {
        try {
            return String.valueOf(call.get());
        } catch (NullPointerException | ClassCastException failure) {
            return failure.getClass().getName();
        } catch (RuntimeException failure) {
            return failure.toString();
        }
    }
}
