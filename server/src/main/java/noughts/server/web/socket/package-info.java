/** WebSockets, for any kind of live thing. */
@NullMarked
package noughts.server.web.socket;

import org.jspecify.annotations.NullMarked;
