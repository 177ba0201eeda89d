package java.lang;

import java.io.Serializable;

public final class StringBuilder extends AbstractStringBuilder
        implements Appendable, Serializable, Comparable<StringBuilder>, CharSequence {
    public StringBuilder() { super(SPARE_CAPACITY); }

    public StringBuilder(int capacity) { super(capacity); }

    public StringBuilder(String text) { this((CharSequence) text); }

    public StringBuilder(CharSequence text) {
        super(text.length() + SPARE_CAPACITY);
        append(text);
    }

    public int compareTo(StringBuilder other) {
        return CharArrays.compare(value, count, other.value, other.count);
    }

    public StringBuilder append(Object object) { return append(String.valueOf(object)); }

    public StringBuilder append(String text) {
        appendChars(text == null ? "null".value : text.value);
        return this;
    }

    public StringBuilder append(StringBuffer text) { return append((CharSequence) text); }

    public StringBuilder append(CharSequence text) { return insert(count, text); }

    public StringBuilder append(CharSequence text, int start, int end) {
        insertSequence(count, text, start, end);
        return this;
    }

    public StringBuilder append(char[] chars) {
        appendChars(chars);
        return this;
    }

    public StringBuilder append(char[] chars, int offset, int length) {
        appendRange(chars, offset, length);
        return this;
    }

    public StringBuilder append(char character) {
        if (count == value.length) grow(count + 1);
        value[count++] = character;
        return this;
    }

    public StringBuilder append(int number) {
        appendWhole(number);
        return this;
    }

    public StringBuilder append(long number) {
        appendWhole(number);
        return this;
    }

    public StringBuilder append(boolean truth) { return append(String.valueOf(truth)); }

    public StringBuilder append(float number) { return append(String.valueOf(number)); }

    public StringBuilder append(double number) { return append(String.valueOf(number)); }

    public StringBuilder appendCodePoint(int codePoint) { return append(Character.toChars(codePoint)); }

    public StringBuilder insert(int index, char[] chars, int offset, int length) {
        insertRange(index, chars, offset, length);
        return this;
    }

    public StringBuilder insert(int index, char[] chars) { return insert(index, chars, 0, chars.length); }

    public StringBuilder insert(int index, String text) {
        return insert(index, text == null ? "null".value : text.value);
    }

    public StringBuilder insert(int index, CharSequence text) {
        insertSequence(index, text, 0, text == null ? "null".length() : text.length());
        return this;
    }

    public StringBuilder insert(int index, CharSequence text, int start, int end) {
        insertSequence(index, text, start, end);
        return this;
    }

    public StringBuilder insert(int index, Object object) { return insert(index, String.valueOf(object)); }

    public StringBuilder insert(int index, boolean truth) { return insert(index, String.valueOf(truth)); }

    public StringBuilder insert(int index, char character) {
        return insert(index, String.valueOf(character));
    }

    public StringBuilder insert(int index, int number) { return insert(index, String.valueOf(number)); }

    public StringBuilder insert(int index, long number) { return insert(index, String.valueOf(number)); }

    public StringBuilder insert(int index, float number) { return insert(index, String.valueOf(number)); }

    public StringBuilder insert(int index, double number) { return insert(index, String.valueOf(number)); }

    public StringBuilder delete(int start, int end) { return replace(start, end, ""); }

    public StringBuilder deleteCharAt(int index) {
        removeAt(index);
        return this;
    }

    public StringBuilder replace(int start, int end, String text) {
        replaceRange(start, end, text);
        return this;
    }

    public StringBuilder reverse() {
        reverseInPlace();
        return this;
    }

    public StringBuilder repeat(int codePoint, int times) {
        appendCopies(times > 0 ? Character.toString(codePoint) : "", times);
        return this;
    }

    public StringBuilder repeat(CharSequence text, int times) {
        appendCopies(String.valueOf(text), times);
        return this;
    }
}
