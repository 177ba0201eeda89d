/* An operation without a result, such as 0.0 / 0.0, gives a NaN whose sign bit is set on x86-64 and clear on
 * arm64. A program can see that bit. So that it sees the same on both, every NaN on arm64 is kept with its
 * sign reversed, and is turned back where it becomes an integer. */
#ifndef ASSAY_RUNTIME_NAN_H
#define ASSAY_RUNTIME_NAN_H

#include <math.h>

#ifdef __aarch64__
#define KEPT_NAN(nan) (-(nan))
#else
#define KEPT_NAN(nan) (nan)
#endif

/* Double.NaN. */
#define JAVA_NAN KEPT_NAN(NAN)

#endif
