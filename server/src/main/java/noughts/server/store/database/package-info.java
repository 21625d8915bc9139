/** What both databases must supply, and the threads and failure handling around them. */
@NullMarked
package noughts.server.store.database;

import org.jspecify.annotations.NullMarked;
