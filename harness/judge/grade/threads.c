#include "harness/judge/grade/threads.h"

#include <pthread.h>

void run_on_threads(void *(*work)(void *state), void *states, size_t state_size, int count) {
    pthread_t threads[count];
    int started = 1;
    while (started < count &&
           pthread_create(&threads[started], NULL, work, (char *)states + (size_t)started * state_size) == 0)
        started++;
    work(states);
    while (--started) pthread_join(threads[started], NULL);
}
