package noughts.server.lobby.state;

import noughts.engine.Mark;
import noughts.server.common.Key;

/** A request to add a key to the seat of an offline player. It is open until the other player answers. */
public record SeatRequest(String id, Mark mark, Key key) {}
