/**
 * The engine that the page's worker calls to play without a server. TeaVM compiles it to JavaScript together with the
 * lobby and game code that it uses, and no server runs it. Start at {@code Exports}.
 */
@NullMarked
package noughts.server.device;

import org.jspecify.annotations.NullMarked;
