package java.lang;

import java.util.Objects;
import java.util.stream.IntStream;

public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    String toString();

    default boolean isEmpty() { return length() == 0; }

    default IntStream chars() { return IntStream.range(0, length()).map(index -> charAt(index)); }

    default IntStream codePoints() {
        int[] codePoints = new int[Character.codePointCount(this, 0, length())];
        int index = 0;
        for (int found = 0; found < codePoints.length; found++) {
            codePoints[found] = Character.codePointAt(this, index);
            index += Character.charCount(codePoints[found]);
        }
        return IntStream.of(codePoints);
    }

    default void getChars(int start, int end, char[] target, int offset) {
        Objects.checkFromToIndex(start, end, length());
        Objects.checkFromIndexSize(offset, end - start, target.length);
        for (int index = start; index < end; index++) target[offset++] = charAt(index);
    }

    static int compare(CharSequence left, CharSequence right) {
        char[] leftChars = CharArrays.of(left);
        char[] rightChars = CharArrays.of(right);
        return CharArrays.compare(leftChars, left.length(), rightChars, right.length());
    }
}
