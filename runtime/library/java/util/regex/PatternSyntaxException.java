package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
    private final String description;
    private final String pattern;
    private final int index;

    public PatternSyntaxException(String description, String pattern, int index) {
        this.description = description;
        this.pattern = pattern;
        this.index = index;
    }

    public int getIndex() { return index; }

    public String getDescription() { return description; }

    public String getPattern() { return pattern; }

    public String getMessage() {
        String message = description + (index >= 0 ? " near index " + index : "") + "\n" + pattern;
        if (index < 0 || pattern == null || index >= pattern.length()) return message;
        StringBuilder margin = new StringBuilder();
        for (int column = 0; column < index; column++)
            margin.append(pattern.charAt(column) == '\t' ? '\t' : ' ');
        return message + "\n" + margin + "^";
    }
}
