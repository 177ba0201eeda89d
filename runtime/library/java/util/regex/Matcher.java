package java.util.regex;

import assay.MatchSnapshot;
import assay.Regex;
import assay.SearchText;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Searches a copy of its input, which it makes again when it is reset. */
public final class Matcher implements MatchResult {
    private Pattern pattern;
    private CharSequence input;
    private String text;
    private SearchText searchText;
    private int regionStart;
    private int regionEnd;
    private MatchSnapshot match;

    /** Where the last match ended, or -1 if there has been none. */
    private int lastEnd;
    private boolean lastWasEmpty;
    private int appendPosition;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        reset(input);
    }

    public Pattern pattern() { return pattern; }

    public Matcher usePattern(Pattern pattern) {
        if (pattern == null) throw new IllegalArgumentException("Pattern cannot be null");
        this.pattern = pattern;
        record(null);
        return this;
    }

    public Matcher reset() { return reset(input); }

    public Matcher reset(CharSequence input) {
        String current = input.toString();
        if (current != text) searchText = new SearchText(current);
        this.input = input;
        text = current;
        regionStart = appendPosition = 0;
        regionEnd = current.length();
        lastEnd = -1;
        lastWasEmpty = false;
        record(null);
        return this;
    }

    private boolean record(int[] groups) {
        match = new MatchSnapshot(pattern.regex.facts, text, 0, groups);
        return groups != null;
    }

    private boolean search(int start, int mode) {
        int[] groups = pattern.regex.newGroups();
        boolean found =
                pattern.regex.search(searchText, regionStart, start, regionEnd, regionEnd, mode, groups)
                == Regex.FOUND;
        if (found) lastEnd = groups[1];
        lastWasEmpty = found && groups[0] == groups[1];
        return record(found ? groups : null);
    }

    public boolean matches() { return search(regionStart, Regex.ANCHORED | Regex.TO_LIMIT); }

    public boolean lookingAt() { return search(regionStart, Regex.ANCHORED); }

    public boolean find() {
        if (!lastWasEmpty) return search(Math.max(lastEnd, regionStart), 0);
        if (lastEnd == regionEnd) return record(null);
        // PCRE2 takes \G to be where the search starts.
        return pattern.regex.facts.usesLastMatch ? search(lastEnd, Regex.AFTER_START)
                                                 : search(lastEnd + 1, 0);
    }

    public boolean find(int start) {
        if (start < 0 || start > input.length()) throw new IndexOutOfBoundsException("Illegal start index");
        return reset().search(start, 0);
    }

    public Stream<MatchResult> results() {
        return Stream.generate(() -> find() ? toMatchResult() : null).takeWhile(result -> result != null);
    }

    public MatchResult toMatchResult() { return match; }

    public boolean hasMatch() { return match.hasMatch(); }

    public int start() { return match.start(0); }

    public int start(int group) { return match.start(group); }

    public int start(String name) { return match.start(name); }

    public int end() { return match.end(0); }

    public int end(int group) { return match.end(group); }

    public int end(String name) { return match.end(name); }

    public String group() { return match.group(0); }

    public String group(int group) { return match.group(group); }

    public String group(String name) { return match.group(name); }

    public int groupCount() { return match.groupCount(); }

    public Map<String, Integer> namedGroups() { return match.namedGroups(); }

    public static String quoteReplacement(String text) {
        return Replacement.isLiteral(text) ? text : text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher appendReplacement(StringBuilder target, String replacement) {
        int start = match.start(0);
        String expansion = Replacement.expand(replacement, match);
        target.append(text, appendPosition, start).append(expansion);
        appendPosition = lastEnd;
        return this;
    }

    public Matcher appendReplacement(StringBuffer target, String replacement) {
        StringBuilder piece = new StringBuilder();
        appendReplacement(piece, replacement);
        target.append(piece.toString());
        return this;
    }

    public StringBuilder appendTail(StringBuilder target) {
        return target.append(text.substring(appendPosition));
    }

    public StringBuffer appendTail(StringBuffer target) {
        return target.append(text.substring(appendPosition));
    }

    public String replaceAll(String replacement) { return replace(result -> replacement, true); }

    public String replaceAll(Function<MatchResult, String> replacer) { return replace(replacer, true); }

    public String replaceFirst(String replacement) {
        Objects.requireNonNull(replacement, "replacement");
        return replace(result -> replacement, false);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) { return replace(replacer, false); }

    private String replace(Function<MatchResult, String> replacer, boolean all) {
        Objects.requireNonNull(replacer);
        if (!reset().find()) return text;
        StringBuilder result = new StringBuilder();
        do {
            appendReplacement(result, replacer.apply(this));
        } while (all && find());
        return appendTail(result).toString();
    }

    public Matcher region(int start, int end) {
        if (start < 0 || start > input.length()) throw new IndexOutOfBoundsException("start");
        if (end < 0 || end > input.length()) throw new IndexOutOfBoundsException("end");
        if (start > end) throw new IndexOutOfBoundsException("start > end");
        reset();
        regionStart = start;
        regionEnd = end;
        return this;
    }

    public int regionStart() { return regionStart; }

    public int regionEnd() { return regionEnd; }

    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + regionStart + "," + regionEnd
                + " lastmatch=" + (hasMatch() ? group() : "") + "]";
    }
}
