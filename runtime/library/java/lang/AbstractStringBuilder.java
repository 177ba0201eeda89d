package java.lang;

import assay.Machine;
import java.util.Objects;

/** The storage and the edits of StringBuilder and StringBuffer, which add only their own return types. */
abstract class AbstractStringBuilder implements CharSequence {
    static final int SPARE_CAPACITY = 16;

    char[] value;
    int count;

    AbstractStringBuilder(int capacity) { value = new char[capacity]; }

    public int length() { return count; }

    public int capacity() { return value.length; }

    public void ensureCapacity(int minimum) {
        if (minimum > value.length) grow(minimum);
    }

    public void trimToSize() { resize(count); }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        for (int index = count; index < length; index++) value[index] = 0;
        count = length;
    }

    public char charAt(int index) {
        if (index < 0 || index >= count) throw CharArrays.badIndex(index, count);
        return value[index];
    }

    public void setCharAt(int index, char character) {
        if (index < 0 || index >= count) throw CharArrays.badIndex(index, count);
        value[index] = character;
    }

    public int codePointAt(int index) { return Character.codePointAt(this, index); }

    public int codePointBefore(int index) { return Character.codePointBefore(this, index); }

    public int codePointCount(int start, int end) { return Character.codePointCount(this, start, end); }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int start, int end, char[] target, int offset) {
        CharArrays.checkRange(start, end, count);
        Objects.checkFromToIndex(offset, offset + end - start, target.length);
        CharArrays.copyOut(value, start, end, target, offset);
    }

    public String substring(int start) { return substring(start, count); }

    public String substring(int start, int end) {
        CharArrays.checkRange(start, end, count);
        return String.slice(value, start, end);
    }

    public CharSequence subSequence(int start, int end) { return substring(start, end); }

    public int indexOf(String wanted) { return indexOf(wanted, 0); }

    public int indexOf(String wanted, int from) {
        return CharArrays.indexOf(value, count, wanted.value, from);
    }

    public int lastIndexOf(String wanted) { return lastIndexOf(wanted, count); }

    public int lastIndexOf(String wanted, int from) {
        return CharArrays.lastIndexOf(value, count, wanted.value, from);
    }

    public String toString() { return String.slice(value, 0, count); }

    final void grow(long minimum) {
        long doubled = value.length * 2L + 2;
        resize(CharArrays.checkedLength(doubled > minimum ? doubled : minimum));
    }

    private void resize(int capacity) {
        char[] resized = new char[capacity];
        System.arraycopy(value, 0, resized, 0, count);
        value = resized;
    }

    final void appendChars(char[] chars) {
        if (chars.length > value.length - count) grow((long) count + chars.length);
        System.arraycopy(chars, 0, value, count, chars.length);
        count += chars.length;
    }

    final void appendRange(char[] chars, int offset, int length) {
        Objects.checkFromToIndex(offset, offset + length, chars.length);
        splice(count, count, chars, offset, length);
    }

    final void appendWhole(long number) {
        int length = WholeNumberText.decimalLength(number);
        if (length > value.length - count) grow((long) count + length);
        count += length;
        WholeNumberText.writeDecimal(number, value, count);
    }

    final void appendCopies(String text, int times) { appendChars(text.repeat(times).value); }

    final void insertRange(int index, char[] chars, int offset, int length) {
        CharArrays.checkRange(index, count, count);
        CharArrays.checkRange(offset, offset + length, chars.length);
        splice(index, index, chars, offset, length);
    }

    final void insertSequence(int index, CharSequence text, int start, int end) {
        CharSequence source = text == null ? "null" : text == this ? toString() : text;
        CharArrays.checkRange(index, count, count);
        Objects.checkFromToIndex(start, end, source.length());
        if (text == this && index < end && start < end)
            throw Machine.unsupported("inserting a builder into itself");
        splice(index, index, CharArrays.of(source), start, end - start);
    }

    final void removeAt(int index) {
        if (index < 0 || index >= count) throw CharArrays.badIndex(index, count);
        count--;
        System.arraycopy(value, index + 1, value, index, count - index);
    }

    final void replaceRange(int start, int end, String text) {
        int clampedEnd = end > count ? count : end;
        CharArrays.checkRange(start, clampedEnd, count);
        splice(start, clampedEnd, text.value, 0, text.value.length);
    }

    private void splice(int start, int end, char[] chars, int offset, int length) {
        long newCount = (long) count - (end - start) + length;
        if (newCount > value.length) grow(newCount);
        if (end < count) System.arraycopy(value, end, value, start + length, count - end);
        System.arraycopy(chars, offset, value, start, length);
        count = (int) newCount;
    }

    final void reverseInPlace() {
        int allBits = 0;
        for (int left = 0, right = count - 1; left < right; left++, right--) {
            char held = value[left];
            value[left] = value[right];
            value[right] = held;
            allBits |= held | value[left];
        }
        if (allBits >= Character.MIN_SURROGATE) restoreSurrogatePairs();
    }

    private void restoreSurrogatePairs() {
        for (int index = 1; index < count; index++) {
            char low = value[index - 1];
            if (!Character.isSurrogatePair(value[index], low)) continue;
            value[index - 1] = value[index];
            value[index++] = low;
        }
    }
}
