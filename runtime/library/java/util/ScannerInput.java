package java.util;

import assay.Regex;
import assay.SearchText;
import java.io.IOException;
import java.io.Reader;

/**
 * The text that a Scanner has read, and the ways to find things in it. It reads more only when the answer
 * depends on it, since what it takes from a terminal is lost to other readers. Indexes hold until the next
 * call of begin.
 */
final class ScannerInput {
    private static final int CHUNK = 256;

    private final Reader source;
    private char[] buffer;
    private int limit;
    private SearchText searchText;

    /** Whether the buffer holds all that there is, and whether anything has asked for more than that. */
    private boolean exhausted;
    boolean sawEnd;

    IOException failure;
    int position;

    /** Null for white space, which needs no regular expression. */
    Regex delimiter;

    /** The bounds of what was last found. */
    int start;
    int end;

    ScannerInput(Reader source) {
        this.source = source;
        buffer = new char[CHUNK];
    }

    ScannerInput(String text) {
        source = null;
        buffer = text.toCharArray();
        limit = buffer.length;
        exhausted = true;
    }

    /** Drops consumed text once that frees most of the buffer. */
    void begin() {
        if (exhausted || position < 4 * CHUNK || position < limit - position) return;
        limit -= position;
        System.arraycopy(buffer, position, buffer, 0, limit);
        position = 0;
        searchText = null;
    }

    private boolean readMore() {
        sawEnd = exhausted;
        if (exhausted) return false;
        if (buffer.length - limit < CHUNK / 2) buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        int received = -1;
        try {
            received = source.read(buffer, limit, buffer.length - limit);
        } catch (IOException thrown) {
            failure = thrown;
        }
        sawEnd = exhausted = received < 0;
        if (!exhausted) limit += received;
        return !exhausted;
    }

    boolean has(int index) {
        while (index >= limit) {
            if (!readMore()) return false;
        }
        return true;
    }

    void close() {
        try {
            if (source != null) source.close();
        } catch (IOException thrown) {
            failure = thrown;
        }
        sawEnd = true;
    }

    String text(int from, int to) { return new String(buffer, from, to - from); }

    /** Sets start past the delimiter at the position, and tells whether a token begins there. */
    boolean findTokenStart() {
        int index = position;
        if (delimiter == null) {
            while ((index < limit || has(index)) && Character.isWhitespace(buffer[index])) index++;
        } else {
            int[] groups = search(delimiter, index, Integer.MAX_VALUE, Regex.ANCHORED);
            if (groups != null) index = groups[1];
        }
        start = index;
        return has(index);
    }

    /** Sets start and end to the bounds of the next token, if there is one. */
    boolean findToken() {
        if (!findTokenStart()) return false;
        int index = start;
        if (delimiter == null) {
            while ((index < limit || has(index))
                    && (buffer[index] > ' ' && buffer[index] < 0x80
                            || !Character.isWhitespace(buffer[index])))
                index++;
        } else {
            int[] groups = search(delimiter, start, Integer.MAX_VALUE, 0);
            if (groups != null && groups[1] == start)
                groups = search(delimiter, start + 1, Integer.MAX_VALUE, 0);
            index = groups == null ? limit : groups[0];
        }
        end = index;
        return true;
    }

    int lineEnd() {
        int index = position;
        for (; index < limit || has(index); index++) {
            char unit = buffer[index];
            if (unit == '\n' || unit == '\r' || unit == 0x85 || (unit | 1) == 0x2029) break;
        }
        return index;
    }

    int nextLineStart(int lineEnd) {
        if (lineEnd == limit) return limit;
        return buffer[lineEnd] == '\r' && has(lineEnd + 1) && buffer[lineEnd + 1] == '\n' ? lineEnd + 2
                                                                                          : lineEnd + 1;
    }

    /** The groups of a match between from and horizon, or null. */
    int[] search(Regex regex, int from, int horizon, int mode) {
        int[] groups = regex.newGroups();
        while (true) {
            if (searchText == null) searchText = new SearchText("");
            searchText.catchUp(buffer, limit);
            boolean open = !exhausted && horizon > limit;
            int last = Math.min(horizon, limit);
            int result = regex.search(searchText, 0, from, last, regex.facts.looksAhead ? limit : last,
                    open ? mode | Regex.PARTIAL : mode, groups);
            if (result == Regex.FOUND) return groups;
            if (!open || result == Regex.NONE && (mode & Regex.ANCHORED) != 0 && from < limit) return null;
            readMore();
        }
    }
}
