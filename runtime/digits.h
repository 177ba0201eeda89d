/* Conversion between binary and decimal floating point, as Java does it. It holds no state, so the judge uses
 * it too. It relies on the "C" locale, and asks snprintf only for precisions that glibc serves from the
 * stack. */
#ifndef ASSAY_RUNTIME_DIGITS_H
#define ASSAY_RUNTIME_DIGITS_H

#include <stdbool.h>

/* significand * 10^exponent */
typedef struct {
    long significand;
    int exponent;
} Decimal;

double decimal_read(const char *text, bool single);
/* The shortest decimal that reads back as this positive, finite double or float, without trailing zeros. */
Decimal decimal_shortest(double magnitude, bool single);

#endif
