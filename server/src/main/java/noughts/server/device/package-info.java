/** The entry points that the page's worker calls. TeaVM compiles them for the browser, and no server runs them. */
@NullMarked
package noughts.server.device;

import org.jspecify.annotations.NullMarked;
