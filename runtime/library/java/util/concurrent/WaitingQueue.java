package java.util.concurrent;

import assay.Machine;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Objects;

/**
 * What waiting means when no other thread can help: a wait with a timeout passes, and one without never
 * ends.
 */
abstract class WaitingQueue<E> extends AbstractQueue<E> implements BlockingQueue<E> {
    public void put(E element) throws InterruptedException { awaitForever(offer(element)); }

    public E take() throws InterruptedException { return taken(poll()); }

    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return await(offer(element), timeout, unit);
    }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return polled(poll(), timeout, unit);
    }

    public int drainTo(Collection<? super E> target) { return drainTo(target, Integer.MAX_VALUE); }

    public int drainTo(Collection<? super E> target, int most) {
        if (Objects.requireNonNull(target) == this) throw new IllegalArgumentException();
        int count = 0;
        for (; count < most && !isEmpty(); count++) {
            target.add(peek());
            poll();
        }
        return count;
    }

    static <E> E taken(E element) {
        awaitForever(element != null);
        return element;
    }

    static <E> E polled(E element, long timeout, TimeUnit unit) {
        await(element != null, timeout, unit);
        return element;
    }

    static void awaitForever(boolean isDone) {
        if (!await(isDone, 0, TimeUnit.SECONDS)) throw Machine.unsupported("waiting for another thread");
    }

    static boolean await(boolean isDone, long timeout, TimeUnit unit) {
        long nanoseconds = unit.toNanos(timeout);
        if (Thread.currentThread().isInterrupted())
            throw Machine.unsupported("a blocking call after an interrupt");
        if (!isDone && nanoseconds > 0) Machine.sleep(nanoseconds);
        return isDone;
    }
}
