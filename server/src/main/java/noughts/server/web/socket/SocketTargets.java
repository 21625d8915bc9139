package noughts.server.web.socket;

import java.util.Map;
import noughts.server.live.LiveEntities;
import noughts.server.live.seek.Matchmaker;

/**
 * Everything that a socket can connect to.
 *
 * @param entities the lobbies and the rooms, each by its segment of the URL's path
 */
public record SocketTargets(Map<String, LiveEntities<?, ?>> entities, Matchmaker matchmaker) {}
