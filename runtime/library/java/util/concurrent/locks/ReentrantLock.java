package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;

/** With one thread, a lock is always there to take. */
public class ReentrantLock implements Lock, Serializable {
    private final boolean isFair;
    private int holds;

    public ReentrantLock() { this(false); }

    public ReentrantLock(boolean isFair) { this.isFair = isFair; }

    public void lock() { holds++; }

    public void lockInterruptibly() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        lock();
    }

    public boolean tryLock() { return ++holds > 0; }

    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        lockInterruptibly();
        return true;
    }

    public void unlock() {
        if (holds == 0) throw new IllegalMonitorStateException();
        holds--;
    }

    public int getHoldCount() { return holds; }

    public boolean isLocked() { return holds > 0; }

    public boolean isHeldByCurrentThread() { return holds > 0; }

    public final boolean isFair() { return isFair; }

    public String toString() {
        return super.toString() + (holds > 0 ? "[Locked by thread main]" : "[Unlocked]");
    }
}
