package java.util.regex;

/** Expands the escapes and group references of a replacement string. */
final class Replacement {
    private final String template;
    private final MatchResult match;
    private int position;

    private Replacement(String template, MatchResult match) {
        this.template = template;
        this.match = match;
    }

    static String expand(String template, MatchResult match) {
        return isLiteral(template) ? template : new Replacement(template, match).expand();
    }

    static boolean isLiteral(String template) {
        return template.indexOf('$') < 0 && template.indexOf('\\') < 0;
    }

    private String expand() {
        StringBuilder result = new StringBuilder();
        while (position < template.length()) {
            char unit = template.charAt(position++);
            if (unit == '$') {
                String group = match.group(reference());
                if (group != null) result.append(group);
            } else {
                result.append(unit == '\\' ? take("character to be escaped is missing") : unit);
            }
        }
        return result.toString();
    }

    private char take(String complaint) {
        if (position == template.length()) throw new IllegalArgumentException(complaint);
        return template.charAt(position++);
    }

    private char peek() { return position < template.length() ? template.charAt(position) : 0; }

    private static boolean isDigit(char unit) { return unit >= '0' && unit <= '9'; }

    private int reference() {
        char first = take("Illegal group reference: group index is missing");
        if (first == '{') return namedReference();
        if (!isDigit(first)) throw new IllegalArgumentException("Illegal group reference");
        int number = first - '0';
        while (isDigit(peek()) && 10 * number + peek() - '0' <= match.groupCount())
            number = 10 * number + template.charAt(position++) - '0';
        return number;
    }

    private int namedReference() {
        int start = position;
        while (peek() < 0x80 && Character.isLetterOrDigit(peek())) position++;
        String name = template.substring(start, position);
        if (name.isEmpty()) throw new IllegalArgumentException("named capturing group has 0 length name");
        if (peek() != '}')
            throw new IllegalArgumentException("named capturing group is missing trailing '}'");
        position++;
        if (isDigit(name.charAt(0)))
            throw new IllegalArgumentException(
                    "capturing group name {" + name + "} starts with digit character");
        Integer number = match.namedGroups().get(name);
        if (number == null) throw new IllegalArgumentException("No group with name {" + name + "}");
        return number;
    }
}
