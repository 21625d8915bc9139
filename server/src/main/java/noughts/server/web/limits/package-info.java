/**
 * The limits on requests, connections and memory. {@code Limits} has those for each address, and {@code Capacity} those
 * for the whole node.
 */
@NullMarked
package noughts.server.web.limits;

import org.jspecify.annotations.NullMarked;
