/** The JSON that clients and the server exchange. */
@NullMarked
package noughts.server.protocol;

import org.jspecify.annotations.NullMarked;
