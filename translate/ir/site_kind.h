#ifndef ASSAY_TRANSLATE_IR_SITE_KIND_H
#define ASSAY_TRANSLATE_IR_SITE_KIND_H

/* Each kind but the first two is something that can be counted. */
typedef enum { SITE_PLAIN, SITE_CONSTRUCTOR_CALL, SITE_LOOP, SITE_READ, SITE_WRITE, SITE_SELF_CALL, SITE_ARRAY, SITE_OBJECT } SiteKind;

#endif
