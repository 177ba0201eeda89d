/* What libFuzzer calls, and what its targets share. tests/fuzz/targets/README.md describes each target. */
#ifndef ASSAY_TESTS_FUZZ_TARGETS_TARGET_H
#define ASSAY_TESTS_FUZZ_TARGETS_TARGET_H

#include "harness/protocol/messages.h"

/* libFuzzer fixes these functions' symbols. */
int fuzz_start(int *count, char ***arguments) __asm__("LLVMFuzzerInitialize");
int fuzz_one(const char *input, size_t size) __asm__("LLVMFuzzerTestOneInput");
size_t fuzz_mutate(char *input, size_t size, size_t room, unsigned seed) __asm__("LLVMFuzzerCustomMutator");
size_t fuzz_cross(const char *first, size_t first_size, const char *second, size_t second_size, char *result,
                  size_t room, unsigned seed) __asm__("LLVMFuzzerCustomCrossOver");
size_t mutate_bytes(char *input, size_t size, size_t room) __asm__("LLVMFuzzerMutate");

/* ---- target.c */
/* A finding, unless the promise holds. */
void require(bool holds, const char *promise);
/* Call it for each input. libFuzzer's own timeout reads the wall clock, which a busy machine sets off. */
void limit_cpu_time(void);
/* The path of a file in memory, which holds the bytes until the next call. */
const char *file_holding(Bytes bytes);
/* Puts `piece`, which may lie in the input, in place of the span if the result fits. Returns the new size. */
size_t replace_span(char *input, size_t size, size_t room, Span span, Bytes piece);

#endif
