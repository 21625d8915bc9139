/** The HTTP API, the page and its assets. */
@NullMarked
package noughts.server.web.http;

import org.jspecify.annotations.NullMarked;
