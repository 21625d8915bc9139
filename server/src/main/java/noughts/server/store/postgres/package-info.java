/**
 * The PostgreSQL database that several nodes share. Start at {@code PostgresStores}. {@code Postgres} has the SQL,
 * {@code PostgresCluster} follows other nodes' changes, and {@code PostgresUrl} reads the connection settings.
 */
@NullMarked
package noughts.server.store.postgres;

import org.jspecify.annotations.NullMarked;
