package java.util;

public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private final StringBuilder joined = new StringBuilder();
    private boolean empty = true;
    private String emptyValue;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
        this.delimiter = Objects.requireNonNull(delimiter, "The delimiter must not be null").toString();
        this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        emptyValue = Objects.requireNonNull(text, "The empty value must not be null").toString();
        return this;
    }

    public StringJoiner add(CharSequence element) {
        if (!empty) joined.append(delimiter);
        joined.append(String.valueOf(element));
        empty = false;
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.empty ? this : add(other.joined.toString());
    }

    public int length() {
        return empty && emptyValue != null ? emptyValue.length()
                                           : prefix.length() + joined.length() + suffix.length();
    }

    public String toString() {
        if (empty && emptyValue != null) return emptyValue;
        return prefix.isEmpty() && suffix.isEmpty() ? joined.toString() : prefix + joined + suffix;
    }
}
