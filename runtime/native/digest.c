/* The hash functions of MessageDigest, which libmd computes. Each call hashes a whole message, so no state of
 * libmd's is ever kept where Java code could reach it. */
#include "runtime/limits.h"
#include "runtime/native.h"

#include <md5.h>
#include <sha1.h>
#include <sha2.h>

#define HASH_WITH(name, Context)                                           \
    do {                                                                   \
        Context context;                                                   \
        name##Init(&context);                                              \
        name##Update(&context, (uint8_t *)message->bytes, (size_t)length); \
        name##Final((uint8_t *)digest->bytes, &context);                   \
    } while (0)

/* Hashing is this many times as slow as copying. */
enum { COST_OVER_COPYING = 16 };

/* Each algorithm has a length of its own, so the array to be filled chooses it. */
void native_MessageDigest_hash(Frame *frame, Ref message, int length, Ref digest) {
    rt_charge(frame, (length / BYTES_PER_STEP + 1L) * COST_OVER_COPYING);
    if (digest->length == MD5_DIGEST_LENGTH) HASH_WITH(MD5, MD5_CTX);
    if (digest->length == SHA1_DIGEST_LENGTH) HASH_WITH(SHA1, SHA1_CTX);
    if (digest->length == SHA256_DIGEST_LENGTH) HASH_WITH(SHA256, SHA2_CTX);
    if (digest->length == SHA384_DIGEST_LENGTH) HASH_WITH(SHA384, SHA2_CTX);
    if (digest->length == SHA512_DIGEST_LENGTH) HASH_WITH(SHA512, SHA2_CTX);
}
