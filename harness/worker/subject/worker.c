/* A worker collects its outcomes in one buffer, and this sends that to the judge, or ends the worker if the
 * judge has gone. It also sets a timer on the worker's own CPU time for each request, so that a compiler that
 * hangs cannot hold up a class. */
#include "harness/worker/subject/worker.h"

#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

/* Of the worker's own CPU time. If compiling ever hangs, this ends the worker, and the judge carries on. */
enum { SECONDS_A_REQUEST = 120 };

void worker_flush(Worker *worker) {
    if (worker->answer.size && !wire_send(WORKER_SOCKET, &worker->answer)) _exit(EXIT_FAILURE);
    worker->answer.size = 0;
}

void worker_restart_clock(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {.tv_sec = SECONDS_A_REQUEST}}, NULL);
}
