/**
 * The JSON that clients and the server exchange. The classes named From read and check what clients send, and those
 * named To write the answers. Start at {@code FromLobbyClient} and {@code ToLobbyClient}. The browser's engine also
 * uses {@code Fields} and {@code JsonWriter}, so those two don't depend on Jackson's types.
 */
@NullMarked
package noughts.server.protocol;

import org.jspecify.annotations.NullMarked;
