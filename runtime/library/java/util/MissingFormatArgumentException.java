package java.util;

public class MissingFormatArgumentException extends IllegalFormatException {
    private final String formatSpecifier;

    public MissingFormatArgumentException(String formatSpecifier) {
        super("Format specifier '" + formatSpecifier + "'");
        this.formatSpecifier = Objects.requireNonNull(formatSpecifier);
    }

    public String getFormatSpecifier() { return formatSpecifier; }
}
