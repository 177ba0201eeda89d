package java.util.regex;

import java.util.Map;

public interface MatchResult {
    int start();

    int start(int group);

    default int start(String name) { return start(namedGroups().get(name)); }

    int end();

    int end(int group);

    default int end(String name) { return end(namedGroups().get(name)); }

    String group();

    String group(int group);

    default String group(String name) { return group(namedGroups().get(name)); }

    int groupCount();

    default Map<String, Integer> namedGroups() { throw new UnsupportedOperationException("namedGroups()"); }

    default boolean hasMatch() { throw new UnsupportedOperationException("hasMatch()"); }
}
