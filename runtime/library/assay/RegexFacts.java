package assay;

import java.util.Collections;
import java.util.Map;

/** What translating a pattern finds out about it. */
public final class RegexFacts {
    public int groupCount;

    /** The flags as the pattern's own top-level modifiers leave them. */
    public int flags;

    /** Whether it has \G. */
    public boolean usesLastMatch;

    /** Whether it can test text that lies past the end of its match. */
    public boolean looksAhead;

    /** The traits of a SearchText on which the translation might differ from Java. */
    int inexactOn;

    /** Null until a group has a name. */
    Map<String, Integer> groupNames;

    public Map<String, Integer> namedGroups() {
        return groupNames == null ? Map.of() : Collections.unmodifiableMap(groupNames);
    }
}
