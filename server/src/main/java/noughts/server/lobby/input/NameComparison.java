package noughts.server.lobby.input;

import noughts.server.common.Name;

/** The work on names that needs Unicode tables. The browser's engine has none, so it brings the browser's own. */
public interface NameComparison {
    /** The server's. It is no constant, since that would be compiled into the browser's engine with this interface. */
    record OnServer() implements NameComparison {
        @Override
        public String looks(Name name) {
            return name.looks();
        }

        @Override
        public Name numbered(Name name, int number) {
            return name.numbered(number);
        }
    }

    /** As {@link Name#looks}. */
    String looks(Name name);

    /** As {@link Name#numbered}. */
    Name numbered(Name name, int number);
}
