package java.lang;

import java.io.Serializable;

public final class StringBuffer extends AbstractStringBuilder
        implements Appendable, Serializable, Comparable<StringBuffer>, CharSequence {
    public StringBuffer() { super(SPARE_CAPACITY); }

    public StringBuffer(int capacity) { super(capacity); }

    public StringBuffer(String text) { this((CharSequence) text); }

    public StringBuffer(CharSequence text) {
        super(text.length() + SPARE_CAPACITY);
        append(text);
    }

    public int compareTo(StringBuffer other) {
        return CharArrays.compare(value, count, other.value, other.count);
    }

    public StringBuffer append(Object object) { return append(String.valueOf(object)); }

    public StringBuffer append(String text) {
        appendChars(text == null ? "null".value : text.value);
        return this;
    }

    public StringBuffer append(StringBuffer text) { return append((CharSequence) text); }

    public StringBuffer append(CharSequence text) { return insert(count, text); }

    public StringBuffer append(CharSequence text, int start, int end) {
        insertSequence(count, text, start, end);
        return this;
    }

    public StringBuffer append(char[] chars) {
        appendChars(chars);
        return this;
    }

    public StringBuffer append(char[] chars, int offset, int length) {
        appendRange(chars, offset, length);
        return this;
    }

    public StringBuffer append(char character) {
        if (count == value.length) grow(count + 1);
        value[count++] = character;
        return this;
    }

    public StringBuffer append(int number) {
        appendWhole(number);
        return this;
    }

    public StringBuffer append(long number) {
        appendWhole(number);
        return this;
    }

    public StringBuffer append(boolean truth) { return append(String.valueOf(truth)); }

    public StringBuffer append(float number) { return append(String.valueOf(number)); }

    public StringBuffer append(double number) { return append(String.valueOf(number)); }

    public StringBuffer appendCodePoint(int codePoint) { return append(Character.toChars(codePoint)); }

    public StringBuffer insert(int index, char[] chars, int offset, int length) {
        insertRange(index, chars, offset, length);
        return this;
    }

    public StringBuffer insert(int index, char[] chars) { return insert(index, chars, 0, chars.length); }

    public StringBuffer insert(int index, String text) {
        return insert(index, text == null ? "null".value : text.value);
    }

    public StringBuffer insert(int index, CharSequence text) {
        insertSequence(index, text, 0, text == null ? "null".length() : text.length());
        return this;
    }

    public StringBuffer insert(int index, CharSequence text, int start, int end) {
        insertSequence(index, text, start, end);
        return this;
    }

    public StringBuffer insert(int index, Object object) { return insert(index, String.valueOf(object)); }

    public StringBuffer insert(int index, boolean truth) { return insert(index, String.valueOf(truth)); }

    public StringBuffer insert(int index, char character) { return insert(index, String.valueOf(character)); }

    public StringBuffer insert(int index, int number) { return insert(index, String.valueOf(number)); }

    public StringBuffer insert(int index, long number) { return insert(index, String.valueOf(number)); }

    public StringBuffer insert(int index, float number) { return insert(index, String.valueOf(number)); }

    public StringBuffer insert(int index, double number) { return insert(index, String.valueOf(number)); }

    public StringBuffer delete(int start, int end) { return replace(start, end, ""); }

    public StringBuffer deleteCharAt(int index) {
        removeAt(index);
        return this;
    }

    public StringBuffer replace(int start, int end, String text) {
        replaceRange(start, end, text);
        return this;
    }

    public StringBuffer reverse() {
        reverseInPlace();
        return this;
    }

    public StringBuffer repeat(int codePoint, int times) {
        appendCopies(times > 0 ? Character.toString(codePoint) : "", times);
        return this;
    }

    public StringBuffer repeat(CharSequence text, int times) {
        appendCopies(String.valueOf(text), times);
        return this;
    }
}
