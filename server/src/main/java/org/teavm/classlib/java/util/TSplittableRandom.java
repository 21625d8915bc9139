package org.teavm.classlib.java.util;

import java.util.Random;

/**
 * TeaVM has no {@link java.util.SplittableRandom}, and looks for it under this name. A game on a device is never
 * replayed from its seed, so any random numbers do.
 */
public final class TSplittableRandom extends Random {
    public TSplittableRandom(long seed) {
        super(seed);
    }
}
