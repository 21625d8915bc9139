/**
 * Tic-Tac-Toe as immutable values, with no I/O, clock or dependencies.
 *
 * <p>A {@link noughts.engine.Round} is one round of a {@link noughts.engine.Variant}, and a {@link noughts.engine.Match}
 * is a series of them. The {@link noughts.engine.Coach} judges moves by perfect play, and a
 * {@link noughts.engine.Bot} of some {@link noughts.engine.Level} picks them for the computer. Cells are numbered from 0, left to right, top row first.
 *
 * <pre>{@code
 * Round round = Round.start(Variant.CLASSIC, Mark.X).play(0);
 * Coach.judge(round, 1).note();                    // ALLOWED_FORK
 * round = round.play(Level.UNBEATABLE.pick(round, new Random()));
 * round.board().toString();                        // "X...O...."
 * }</pre>
 *
 * <p>A game of your own is one class that implements {@link noughts.engine.games.Game}. It gets rounds, matches and bots.
 */
@NullMarked
package noughts.engine;

import org.jspecify.annotations.NullMarked;
