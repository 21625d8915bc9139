/** HTTP routes, the WebSocket, the page and the limits on strangers. */
@NullMarked
package noughts.server.web;

import org.jspecify.annotations.NullMarked;
