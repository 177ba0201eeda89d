package java.security;

import java.util.Random;

/** Not secure: a test must give the same result on every run. */
public class SecureRandom extends Random {
    public SecureRandom() {}

    public SecureRandom(byte[] seed) {}

    /** A seed only adds to the JDK's entropy, so it promises no sequence. */
    public void setSeed(long seed) {}

    public void setSeed(byte[] seed) {}

    public void nextBytes(byte[] bytes) { super.nextBytes(bytes); }

    protected final int next(int bits) { return super.next(bits); }
}
