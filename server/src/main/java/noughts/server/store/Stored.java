package noughts.server.store;

import noughts.server.lobby.Lobby;

/**
 * A lobby as the store last had it.
 *
 * @param stamp what a later write must quote; random, so that no two states share one even across a restore
 */
public record Stored(Lobby lobby, long stamp) {}
