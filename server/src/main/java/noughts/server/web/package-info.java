/** The Javalin and Jetty that carry the routes and the sockets. */
@NullMarked
package noughts.server.web;

import org.jspecify.annotations.NullMarked;
