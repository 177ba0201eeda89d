package assay;

import java.util.function.Function;
import java.util.regex.Pattern;

/** A Java pattern compiled by PCRE2. Pattern, Matcher and Scanner all search through it. */
public final class Regex {
    /** Modes of a search, as in regex.c. A PARTIAL search is of a text that may go on. */
    public static final int ANCHORED = 1;
    public static final int TO_LIMIT = 2;
    public static final int PARTIAL = 4;
    public static final int AFTER_START = 8;

    /** Its results. */
    public static final int NONE = 0;
    public static final int FOUND = 1;
    public static final int NEEDS_MORE = 2;

    private static final int CACHE_SIZE = 16;

    /** Set by Pattern, which has no public way to give its Regex to Scanner. */
    public static Function<Pattern, Regex> behind;

    private static Object workspace;
    private static Regex[] cache;
    private static int nextEviction;

    public final String source;
    private final int flags;
    public final RegexFacts facts;
    private final Object program;

    private Regex(String source, int flags) {
        this.source = source;
        this.flags = flags;
        RegexTranslator translator = new RegexTranslator(source, flags);
        char[] translation = translator.translate().toCharArray();
        facts = translator.facts;
        if (workspace == null) workspace = newWorkspace();
        program = compile(workspace, translation);
        if (program == null) throw unsupported();
    }

    public static Regex of(String source, int flags) {
        if (cache == null) cache = new Regex[CACHE_SIZE];
        for (Regex cached : cache) {
            if (cached == null) break;
            if (cached.flags == flags && source.equals(cached.source)) return cached;
        }
        Regex regex = new Regex(source, flags);
        cache[nextEviction] = regex;
        nextEviction = (nextEviction + 1) % CACHE_SIZE;
        return regex;
    }

    /** Room for the start and end of each group. */
    public int[] newGroups() { return new int[2 * facts.groupCount + 2]; }

    /**
     * Looks for a match that lies between start and limit. Anchors and look-arounds see the text from low to
     * high. The groups change only if it is FOUND.
     */
    public int search(SearchText text, int low, int start, int limit, int high, int mode, int[] groups) {
        int traits = text.traits;
        int result;
        if (traits == 0) {
            result = run(workspace, program, text.chars, low, start, limit, high, mode, groups);
        } else {
            int atLow = text.hidePair(low);
            int atStart = text.hidePair(start);
            int atHigh = text.hidePair(high);
            if ((atLow | atStart | atHigh) != 0) traits |= SearchText.LONE_SURROGATE;
            try {
                result = run(workspace, program, text.chars, low, start, limit, high, mode, groups);
            } finally {
                text.restorePair(low, atLow);
                text.restorePair(start, atStart);
                text.restorePair(high, atHigh);
            }
        }
        if (result > NEEDS_MORE || (traits & facts.inexactOn) != 0) throw unsupported();
        return result;
    }

    private Error unsupported() { return Machine.unsupported("the regular expression " + source); }

    private static native Object newWorkspace();

    /** Null if PCRE2 refuses the pattern. */
    private static native Object compile(Object workspace, char[] pattern);

    private static native int run(Object workspace, Object program, char[] text, int low, int start,
            int limit, int high, int mode, int[] groups);
}
