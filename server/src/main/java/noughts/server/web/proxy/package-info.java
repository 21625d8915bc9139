/**
 * Handles running behind a reverse proxy. {@code Proxies} finds a request's real client, and {@code Links} finds the
 * public address to put in links.
 */
@NullMarked
package noughts.server.web.proxy;

import org.jspecify.annotations.NullMarked;
