import java.math.BigInteger;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.*;
import java.util.logging.*;

public class MainThread {
    public static void main(String[] args) {
        Thread.currentThread().interrupt();
        show(Thread.currentThread()::getName, Thread.currentThread()::isInterrupted, MainThread::nap,
                MainThread::nap);
        ReentrantLock lock = new ReentrantLock();
        show(lock::tryLock, lock::getHoldCount, () -> release(lock), () -> release(lock));
        Logger logger = Logger.getLogger(MainThread.class.getName());
        logger.log(Level.FINE, null, new Exception());
        logger.fine("not shown");
        show(logger::getName, () -> logger.isLoggable(Level.CONFIG), () -> Level.SEVERE);
        UUID known = UUID.fromString("f23e4567-e89b-12d3-a456-026614174000");
        show(() -> known, known::hashCode, known::version, UUID.randomUUID()::version);
        BigInteger prime = BigInteger.probablePrime(256, new Random());
        show(prime::bitLength,
                () -> prime.isProbablePrime(20), () -> BigInteger.probablePrime(1, new Random()));
    }

    static String nap() throws InterruptedException {
        TimeUnit.MILLISECONDS.sleep(2);
        return "slept";
    }

    static String release(Lock lock) {
        lock.unlock();
        return "released";
    }

    interface Call {
        Object run() throws Exception;
    }

    static void show(Call... calls) {
        StringJoiner line = new StringJoiner(" | ");
        for (Call call : calls) {
            try {
                line.add(String.valueOf(call.run()));
            } catch (Exception failure) {
                line.add(failure.toString());
            }
        }
        System.out.println(line);
    }
}
