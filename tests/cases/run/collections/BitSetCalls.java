import java.util.*;
import java.util.function.*;

public class BitSetCalls {
    static final int CALLS = 15;
    static final Random random = new Random(7);

    public static void main(String[] args) {
        exercise("BitSet", () -> new BitSet());
        exercise("empty BitSet", () -> new BitSet(0));
    }

    /** Prints the first outcome of each kind of call and a digest of all the others. */
    static void exercise(String label, Supplier<BitSet> maker) {
        String[] firsts = new String[CALLS];
        int digest = 0;
        for (int round = 0; round < 4; round++) {
            BitSet subject = maker.get();
            for (int step = 0; step < 120; step++) {
                int kind = random.nextInt(3) == 0 ? 0 : random.nextInt(CALLS);
                int index = random.nextInt(100) - 2;
                Integer value = random.nextInt(200) - 3;
                String outcome = outcome(() -> call(subject, kind, index, value));
                digest = 31 * digest + (outcome + subject).hashCode();
                if (firsts[kind] == null) firsts[kind] = outcome.substring(outcome.lastIndexOf('.') + 1);
            }
        }
        System.out.println(label + " " + digest);
        for (String first : firsts) System.out.printf("  %.50s%n", first);
    }

    static Object call(BitSet subject, int kind, int index, Integer value) {
        switch (kind) {
            case 0: return run(() -> subject.set(value));
            case 1: return run(() -> subject.clear(value));
            case 2: return run(() -> subject.flip(value));
            case 3: return run(() -> subject.set(index, value));
            case 4: return run(() -> subject.clear(index, value));
            case 5: return run(() -> subject.flip(index, value));
            case 6: return subject.get(value);
            case 7: return subject.get(index, value);
            case 8: return subject.nextSetBit(value) + " " + subject.nextClearBit(value);
            case 9: return subject.previousSetBit(value) + " " + subject.previousClearBit(value);
            case 10:
                return subject.length() + " " + subject.cardinality() + " " + subject.hashCode() + " "
                        + subject.size();
            case 11: return run(() -> subject.xor(subject.get(index, value)));
            case 12: return run(() -> subject.andNot(subject.get(index, value)));
            case 13: return subject.intersects(subject.get(index, value));
            case 14: return subject.stream().sum();
            default: throw new AssertionError();
        }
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
