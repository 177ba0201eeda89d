/* These native methods give the class library a character's category and its upper and lower case, for
 * characters beyond ASCII. The data is utf8proc's, and a table turns its categories into Java's numbers.
 * Every argument is a valid code point. */
#include "runtime/native.h"

#include <utf8proc.h>

/* The values of Character.getType. */
static const unsigned char java_types[] = {
    [UTF8PROC_CATEGORY_CN] = 0,  [UTF8PROC_CATEGORY_LU] = 1,  [UTF8PROC_CATEGORY_LL] = 2,
    [UTF8PROC_CATEGORY_LT] = 3,  [UTF8PROC_CATEGORY_LM] = 4,  [UTF8PROC_CATEGORY_LO] = 5,
    [UTF8PROC_CATEGORY_MN] = 6,  [UTF8PROC_CATEGORY_ME] = 7,  [UTF8PROC_CATEGORY_MC] = 8,
    [UTF8PROC_CATEGORY_ND] = 9,  [UTF8PROC_CATEGORY_NL] = 10, [UTF8PROC_CATEGORY_NO] = 11,
    [UTF8PROC_CATEGORY_ZS] = 12, [UTF8PROC_CATEGORY_ZL] = 13, [UTF8PROC_CATEGORY_ZP] = 14,
    [UTF8PROC_CATEGORY_CC] = 15, [UTF8PROC_CATEGORY_CF] = 16, [UTF8PROC_CATEGORY_CO] = 18,
    [UTF8PROC_CATEGORY_CS] = 19, [UTF8PROC_CATEGORY_PD] = 20, [UTF8PROC_CATEGORY_PS] = 21,
    [UTF8PROC_CATEGORY_PE] = 22, [UTF8PROC_CATEGORY_PC] = 23, [UTF8PROC_CATEGORY_PO] = 24,
    [UTF8PROC_CATEGORY_SM] = 25, [UTF8PROC_CATEGORY_SC] = 26, [UTF8PROC_CATEGORY_SK] = 27,
    [UTF8PROC_CATEGORY_SO] = 28, [UTF8PROC_CATEGORY_PI] = 29, [UTF8PROC_CATEGORY_PF] = 30};

int native_Unicode_category(Frame *frame, int code_point) {
    (void)frame;
    return java_types[utf8proc_category(code_point)];
}

int native_Unicode_lowerMapping(Frame *frame, int code_point) {
    (void)frame;
    return utf8proc_tolower(code_point);
}

int native_Unicode_upperMapping(Frame *frame, int code_point) {
    (void)frame;
    return utf8proc_toupper(code_point);
}
