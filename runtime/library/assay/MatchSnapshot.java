package assay;

import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;

/** The outcome of one search. Nobody changes its groups afterwards. */
public final class MatchSnapshot implements MatchResult {
    private final RegexFacts facts;
    private final String text;
    private final int textStart;
    private final int[] groups;

    /** The text is the part of the input from textStart on; the groups are null if nothing matched. */
    public MatchSnapshot(RegexFacts facts, String text, int textStart, int[] groups) {
        this.facts = facts;
        this.text = text;
        this.textStart = textStart;
        this.groups = groups;
    }

    public boolean hasMatch() { return groups != null; }

    private void requireMatch() {
        if (groups == null) throw new IllegalStateException("No match found");
    }

    private int slot(int group) {
        requireMatch();
        if (group < 0 || group > facts.groupCount) throw new IndexOutOfBoundsException("No group " + group);
        return 2 * group;
    }

    private int numberOf(String name) {
        Objects.requireNonNull(name, "Group name");
        requireMatch();
        Integer number = namedGroups().get(name);
        if (number == null) throw new IllegalArgumentException("No group with name <" + name + ">");
        return number;
    }

    public int start() { return start(0); }

    public int start(int group) {
        int slot = slot(group);
        return groups[slot];
    }

    public int start(String name) { return start(numberOf(name)); }

    public int end() { return end(0); }

    public int end(int group) {
        int slot = slot(group);
        return groups[slot + 1];
    }

    public int end(String name) { return end(numberOf(name)); }

    public String group() { return group(0); }

    public String group(int group) {
        int slot = slot(group);
        return groups[slot] < 0 ? null
                                : text.substring(groups[slot] - textStart, groups[slot + 1] - textStart);
    }

    public String group(String name) { return group(numberOf(name)); }

    public int groupCount() { return facts.groupCount; }

    public Map<String, Integer> namedGroups() { return facts.namedGroups(); }
}
