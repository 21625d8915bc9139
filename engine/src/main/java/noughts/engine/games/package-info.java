/** The rules of each game, and nothing else. A new game implements {@link noughts.engine.games.Game}. */
@NullMarked
package noughts.engine.games;

import org.jspecify.annotations.NullMarked;
