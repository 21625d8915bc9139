/** What one address may cause, and how its work is slowed beyond that. */
@NullMarked
package noughts.server.live.allowance;

import org.jspecify.annotations.NullMarked;
