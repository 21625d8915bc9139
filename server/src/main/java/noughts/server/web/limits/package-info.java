/** How much a node and an address may take on. */
@NullMarked
package noughts.server.web.limits;

import org.jspecify.annotations.NullMarked;
