package noughts.server.room.state;

import noughts.server.common.Key;

/**
 * A request to add a new key to a player, from somebody who has lost their old one.
 *
 * @param id short enough to read out to the organiser
 */
public record PlaceRequest(String id, Key key, PlayerId player) {}
