package java.util;

import java.io.Serializable;
import java.util.function.IntPredicate;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

public class BitSet implements Cloneable, Serializable {
    /**
     * A shift of a long uses only the low six bits of its distance, so 1L << index is the bit in its word.
     */
    private long[] words;

    public BitSet() { this(Long.SIZE); }

    public BitSet(int capacity) {
        if (capacity < 0) throw new NegativeArraySizeException("nbits < 0: " + capacity);
        words = new long[((capacity - 1) >> 6) + 1];
    }

    public boolean get(int index) {
        if (index < 0) throw negative("bitIndex", index);
        return index >> 6 < words.length && (words[index >> 6] & 1L << index) != 0;
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        int end = Math.min(to, length());
        BitSet part = new BitSet(Math.max(end - from, 0));
        for (int i = nextSetBit(from); i >= 0 && i < end; i = nextSetBit(i + 1)) part.set(i - from);
        return part;
    }

    public void set(int index) {
        if (index < 0) throw negative("bitIndex", index);
        if (index >> 6 >= words.length) reserve((index >> 6) + 1);
        words[index >> 6] |= 1L << index;
    }

    public void set(int index, boolean value) {
        if (value) {
            set(index);
        } else {
            clear(index);
        }
    }

    public void set(int from, int to) { changeRange(from, to, (word, mask) -> word | mask); }

    public void set(int from, int to, boolean value) {
        if (value) {
            set(from, to);
        } else {
            clear(from, to);
        }
    }

    public void clear(int index) {
        if (get(index)) words[index >> 6] ^= 1L << index;
    }

    public void clear(int from, int to) {
        checkRange(from, to);
        changeRange(from, Math.max(from, Math.min(to, size())), (word, mask) -> word & ~mask);
    }

    public void clear() { Arrays.fill(words, 0); }

    public void flip(int index) { set(index, !get(index)); }

    public void flip(int from, int to) { changeRange(from, to, (word, mask) -> word ^ mask); }

    public int nextSetBit(int from) { return next(from, 0); }

    public int nextClearBit(int from) {
        int index = next(from, -1);
        return index >= 0 ? index : Math.max(from, size());
    }

    public int previousSetBit(int from) { return previous(Math.min(from, size()), true); }

    public int previousClearBit(int from) { return previous(from, false); }

    public int size() { return words.length * Long.SIZE; }

    public int length() {
        int used = usedWords();
        return used == 0 ? 0 : used * Long.SIZE - Long.numberOfLeadingZeros(words[used - 1]);
    }

    public boolean isEmpty() { return usedWords() == 0; }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < words.length; i++) {
            if ((words[i] & other.word(i)) != 0) return true;
        }
        return false;
    }

    public void and(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= other.word(i);
    }

    public void andNot(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= ~other.word(i);
    }

    public void or(BitSet other) {
        reserve(other.usedWords());
        for (int i = 0; i < words.length; i++) words[i] |= other.word(i);
    }

    public void xor(BitSet other) {
        reserve(other.usedWords());
        for (int i = 0; i < words.length; i++) words[i] ^= other.word(i);
    }

    public long[] toLongArray() { return Arrays.copyOf(words, usedWords()); }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), index -> index >= 0, index -> nextSetBit(index + 1));
    }

    public boolean equals(Object other) {
        return other instanceof BitSet bits && Arrays.equals(toLongArray(), bits.toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) text.add(Integer.toString(i));
        return text.toString();
    }

    public Object clone() {
        try {
            BitSet copy = (BitSet) super.clone();
            copy.words = words.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private long word(int index) { return index < words.length ? words[index] : 0; }

    private int usedWords() {
        int used = words.length;
        while (used > 0 && words[used - 1] == 0) used--;
        return used;
    }

    private void reserve(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(count, 2 * words.length));
    }

    private void changeRange(int from, int to, LongBinaryOperator change) {
        checkRange(from, to);
        if (from == to) return;
        int first = from >> 6;
        int last = (to - 1) >> 6;
        reserve(last + 1);
        for (int i = first; i <= last; i++) {
            long mask = (i == first ? -1L << from : -1L) & (i == last ? -1L >>> -to : -1L);
            words[i] = change.applyAsLong(words[i], mask);
        }
    }

    private int next(int from, long inversion) {
        if (from < 0) throw negative("fromIndex", from);
        long mask = -1L << from;
        for (int i = from >> 6; i < words.length; i++, mask = -1L) {
            long word = (words[i] ^ inversion) & mask;
            if (word != 0) return i * Long.SIZE + Long.numberOfTrailingZeros(word);
        }
        return -1;
    }

    private int previous(int from, boolean wanted) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        int index = from;
        while (index >= 0 && get(index) != wanted) index--;
        return index;
    }

    private static void checkRange(int from, int to) {
        if (from < 0) throw negative("fromIndex", from);
        if (to < 0) throw negative("toIndex", to);
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
    }

    private static IndexOutOfBoundsException negative(String name, int index) {
        return new IndexOutOfBoundsException(name + " < 0: " + index);
    }

    public static BitSet valueOf(long[] words) {
        return ofBits((long) Long.SIZE * words.length, bit -> (words[bit / Long.SIZE] >> bit & 1) != 0);
    }

    public static BitSet valueOf(byte[] bytes) {
        return ofBits(
                (long) Byte.SIZE * bytes.length, bit -> (bytes[bit / Byte.SIZE] >> bit % Byte.SIZE & 1) != 0);
    }

    private static BitSet ofBits(long count, IntPredicate isSet) {
        int length = Math.toIntExact(count);
        while (length > 0 && !isSet.test(length - 1)) length--;
        BitSet bits = new BitSet(length);
        for (int bit = 0; bit < length; bit++) bits.set(bit, isSet.test(bit));
        return bits;
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[Math.ceilDiv(length(), Byte.SIZE)];
        stream().forEach(bit -> bytes[bit / Byte.SIZE] |= 1 << bit % Byte.SIZE);
        return bytes;
    }
}
