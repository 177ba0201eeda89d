/* This runs one function on several threads, each with a state of its own, and waits for them all. The
 * calling thread is the first of them. If a thread cannot be started, its state is never run, so callers take
 * their work from a shared queue. */
#include "harness/judge/grade/threads.h"

#include <pthread.h>

/* The default follows the host's limit on stacks, which may be anything. */
enum { THREAD_STACK_SIZE = 8 << 20 };

void run_on_threads(void *(*work)(void *state), void *states, size_t state_size, int count) {
    pthread_t threads[count];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    int started = 1;
    while (started < count && pthread_create(&threads[started], &attributes, work,
                                             (char *)states + (size_t)started * state_size) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work(states);
    while (--started) pthread_join(threads[started], NULL);
}
