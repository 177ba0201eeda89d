import java.util.*;
import java.util.function.*;

public class EnumsAndRecords {
    enum Operation implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        TIMES("*") {
            int calls;
            public int applyAsInt(int a, int b) { return a * b + calls++; }
            @Override public String toString() { return super.toString().toLowerCase(); }
        };
        static final Map<String, Operation> BY_SIGN = new TreeMap<>();
        static { for (Operation each : values()) BY_SIGN.put(each.sign, each); }
        final String sign;
        Operation(String sign) { this.sign = sign; System.out.println(name() + ordinal()); }
    }
    enum Size { SMALL, LARGE(1, 2); final int count; Size(int... parts) { count = parts.length; } }
    enum Empty {}
    record Range(int low, int high) implements Comparable<Range> {
        static final Range NONE = new Range();
        Range { if (low > high) { int swap = low; low = high; high = swap; } }
        Range() { this(0, 0); }
        public int compareTo(Range other) { return low - other.low; }
    }
    record Pair<A, B extends Comparable<B>>(A first, B second) { <C> Pair<C, B> with(C other) { return new Pair<>(other, second); } }
    record Mixed(double real, float small, long big, char letter, boolean flag, byte tiny, String text) {}
    record Many(String... names) { @Override public String[] names() { return names.clone(); } }
    record Full(String name) { Full(String name) { this.name = name.trim(); } }
    record Unit() {}
    record Hash(int hash, int other, int that) {}

    public static void main(String[] arguments) {
        for (Operation each : Operation.values()) System.out.println(each + " " + each.applyAsInt(3, 4) + each.getClass().getName() + each.getDeclaringClass());
        System.out.println(Operation.BY_SIGN + " " + Operation.valueOf("ADD").compareTo(Operation.TIMES) + Size.LARGE.count + Empty.values().length);
        try { Size.valueOf("HUGE"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        System.out.println(EnumSet.allOf(Size.class) + " " + switch (Operation.TIMES) { case ADD -> 1; case Operation.TIMES -> 2; });
        System.out.println(new Range(5, 2) + " " + Range.NONE.equals(new Range(0, 0)) + new Range(1, 2).hashCode() + new Unit() + new Unit().hashCode());
        System.out.println(new Pair<>("a", 1).with(List.of(2.0)).first().get(0) + new Many("a", "b").names().length + "" + new Full(" x "));
        Mixed mixed = new Mixed(Double.NaN, -0f, 1L << 40, 'c', true, (byte) -1, null);
        System.out.println(mixed + " " + mixed.hashCode() + mixed.equals(new Mixed(Double.NaN, -0f, 1L << 40, 'c', true, (byte) -1, null)));
        System.out.println(new Hash(1, 2, 3).hashCode() + " " + new Hash(1, 2, 3).equals(new Hash(1, 2, 3)));
    }
}
