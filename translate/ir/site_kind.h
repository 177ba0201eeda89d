#ifndef ASSAY_TRANSLATE_IR_SITE_KIND_H
#define ASSAY_TRANSLATE_IR_SITE_KIND_H

/* Each kind but the first two is something that can be counted. */
typedef enum {
    SITE_PLAIN,
    SITE_CONSTRUCTOR_CALL,
    SITE_LOOP,
    SITE_READ,
    SITE_WRITE,
    SITE_SELF_CALL,
    SITE_ARRAY,
    SITE_OBJECT,
    SITE_SWAP,
    SITE_COMPARISON,
    SITE_EXPRESSION,
    /* Counts the steps taken inside a call to the library. */
    SITE_LIBRARY,
    /* What can be forbidden: using a part of the library, reaching a loop, and entering a method that is
       running. */
    SITE_BANNED,
    SITE_LOOP_START,
    SITE_REENTRY,
    /* For coverage: the start of a statement; each way out of a simple condition, a for-each or a switch; and
     * each outcome of a whole condition. */
    SITE_STATEMENT,
    SITE_BRANCH,
    SITE_DECISION,
    SITE_KIND_COUNT
} SiteKind;

#endif
