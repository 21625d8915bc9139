/**
 * The Javalin and Jetty server that carries the HTTP routes and the WebSockets. Start at {@code WebServer}, which puts
 * the subpackages together.
 */
@NullMarked
package noughts.server.web;

import org.jspecify.annotations.NullMarked;
