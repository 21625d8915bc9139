package noughts.server.web;

import java.io.IOException;
import java.nio.channels.Selector;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SelectorManager;

/** Waking up costs more than reading a frame, so while frames come in company it lets several gather. */
final class SpacedSelector extends ManagedSelector {
    private static final long SPACING_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    /** Jetty selects from one thread at a time. */
    private long notBefore = System.nanoTime();

    SpacedSelector(SelectorManager manager, int id) {
        super(manager, id);
    }

    @Override
    protected int select(Selector selector) throws IOException {
        LockSupport.parkNanos(notBefore - System.nanoTime());
        int selected = super.select(selector);
        notBefore = System.nanoTime() + (selected > 1 ? SPACING_NANOS : 0);
        return selected;
    }
}
