package noughts.server.web.socket;

import java.util.Map;
import noughts.server.live.Directory;
import noughts.server.live.seek.Matchmaker;

/**
 * All that a socket can be opened to.
 *
 * @param directories each kind of live thing, under the name that its sockets' addresses give it
 */
public record Addresses(Map<String, Directory<?, ?>> directories, Matchmaker matchmaker) {}
