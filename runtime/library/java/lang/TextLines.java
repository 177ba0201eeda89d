package java.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The operations of String that work line by line. */
final class TextLines {
    private TextLines() {}

    /** Every line, with an empty one after a final line break. */
    private static List<String> separated(String text) {
        List<String> lines = new ArrayList<>();
        char[] chars = text.value;
        int start = 0;
        for (int index = 0; index < chars.length; index++) {
            if (chars[index] != '\n' && chars[index] != '\r') continue;
            lines.add(text.substring(start, index));
            if (text.startsWith("\r\n", index)) index++;
            start = index + 1;
        }
        lines.add(text.substring(start));
        return lines;
    }

    static List<String> terminated(String text) {
        List<String> lines = separated(text);
        if (lines.get(lines.size() - 1).isEmpty()) lines.remove(lines.size() - 1);
        return lines;
    }

    static String indent(String text, int columns) {
        StringBuilder indented = new StringBuilder();
        for (String line : terminated(text)) {
            if (columns >= 0)
                indented.repeat(' ', columns).append(line);
            else
                indented.append(
                        line, (int) Math.min(-(long) columns, line.leadingWhitespace()), line.length());
            indented.append('\n');
        }
        return indented.toString();
    }

    static String stripIndent(String text) {
        if (text.isEmpty()) return "";
        List<String> lines = separated(text);
        int margin = lines.get(lines.size() - 1).leadingWhitespace();
        for (String line : lines) {
            if (!line.isBlank()) margin = Math.min(margin, line.leadingWhitespace());
        }
        StringJoiner stripped = new StringJoiner("\n");
        for (String line : lines) stripped.add(line.isBlank() ? "" : line.substring(margin).stripTrailing());
        return stripped.toString();
    }
}
