/** What a host does to one lobby or room from the command line, straight on the database. */
@NullMarked
package noughts.server.moderation;

import org.jspecify.annotations.NullMarked;
