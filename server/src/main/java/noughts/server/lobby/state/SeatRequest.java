package noughts.server.lobby.state;

import noughts.engine.Mark;
import noughts.server.common.Key;

/** A key that asks to hold an offline seat as well, until the other player answers. */
public record SeatRequest(String id, Mark mark, Key key) {}
