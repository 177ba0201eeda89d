/* The `detail` of REQUEST_COMPLETE, which asks about one file that is being written. */
#ifndef ASSAY_HARNESS_PROTOCOL_EDITING_H
#define ASSAY_HARNESS_PROTOCOL_EDITING_H

typedef struct {
    enum {
        /* The outcome's texts are the name, kind and declaration of each member at the cursor. */
        ASK_MEMBERS,
        /* The outcome's one text is an empty method like the chosen one, if that may be a duel's secret. */
        ASK_STARTER
    } kind;
    int line, column;
} EditingRequest;

#endif
