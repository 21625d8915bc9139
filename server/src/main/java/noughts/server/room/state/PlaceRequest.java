package noughts.server.room.state;

import noughts.server.common.Key;

/**
 * Someone who has lost their key asks that a new one may hold their place.
 *
 * @param id short enough to read out to the organiser
 */
public record PlaceRequest(String id, Key key, PlayerId player) {}
