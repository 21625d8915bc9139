package noughts.server.lobby.input;

import noughts.server.common.Name;

/**
 * The operations on names that need Unicode tables. The browser's engine implements them with the browser's tables, to
 * stay small.
 */
public interface NameComparison {
    /**
     * The server's implementation. It is not a constant, since that would be compiled into the browser's engine with
     * this interface.
     */
    record OnServer() implements NameComparison {
        @Override
        public String comparisonKey(Name name) {
            return name.comparisonKey();
        }

        @Override
        public Name numbered(Name name, int number) {
            return name.numbered(number);
        }
    }

    /** As {@link Name#comparisonKey}. */
    String comparisonKey(Name name);

    /** As {@link Name#numbered}. */
    Name numbered(Name name, int number);
}
