/* These native methods let the class library write and read floating-point numbers. They give a number's
 * shortest digits, say whether its exact value lies above or below those when rounding meets a tie, and
 * convert text that Java code has already checked. The conversions themselves are in runtime/digits.c. */
#include "runtime/digits.h"
#include "runtime/native.h"

#include <stdio.h>

enum {
    TEXT_SIZE = 64,
    /* Enough to show how any double differs from a decimal of DBL_DECIMAL_DIG digits. */
    EXACT_PRECISION = 45,
    STEPS_PER_DIGIT = 4,
    STEPS_PER_CONVERSION = 32
};

int native_DecimalDigits_writeShortest(Frame *frame, double magnitude, int single, Ref digits) {
    if (magnitude == 0) return 0;
    Decimal decimal = decimal_shortest(magnitude, single);
    int length = 0;
    for (long rest = decimal.significand; rest != 0; rest /= 10) length++;
    rt_charge(frame, length * STEPS_PER_DIGIT);
    for (int index = length - 1; index >= 0; index--, decimal.significand /= 10)
        digits->chars[index] = '0' + decimal.significand % 10;
    return length + decimal.exponent;
}

/* Only a final 5 can be a tie, so any other digits count as exact. */
int native_DecimalDigits_compareWithDigits(Frame *frame, double magnitude, Ref digits, int count) {
    if (count == 0 || digits->chars[count - 1] != '5') return 0;
    rt_charge(frame, STEPS_PER_CONVERSION);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%.*e", EXACT_PRECISION, magnitude);
    int index = 0;
    for (const char *next = text; *next != 'e'; next++) {
        if (*next == '.') continue;
        int digit = index < count ? digits->chars[index++] : '0';
        if (*next != digit) return *next > digit ? 1 : -1;
    }
    return 0;
}

double native_FloatingParser_convert(Frame *frame, Ref terminated, int single) {
    (void)frame;
    return decimal_read((const char *)terminated->bytes, single);
}
