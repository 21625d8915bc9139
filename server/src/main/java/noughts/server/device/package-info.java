/** What TeaVM compiles for the browser: the way from the page's worker to the lobby and the engine. No server runs it. */
@NullMarked
package noughts.server.device;

import org.jspecify.annotations.NullMarked;
