/** Who a request is really from, and which address the world knows this server by. */
@NullMarked
package noughts.server.web.proxy;

import org.jspecify.annotations.NullMarked;
