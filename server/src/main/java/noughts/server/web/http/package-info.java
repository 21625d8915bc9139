/** The HTTP API, the page and its assets. Start at {@code Routes}, which lists every route with its handler. */
@NullMarked
package noughts.server.web.http;

import org.jspecify.annotations.NullMarked;
