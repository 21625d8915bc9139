/**
 * Tic-Tac-Toe as immutable values, with no I/O, clock or dependencies.
 *
 * <p>A {@link noughts.engine.Round} is one game and a {@link noughts.engine.Match} a series of them. The
 * {@link noughts.engine.Coach} judges moves by perfect play, and a {@link noughts.engine.Level} picks them for the
 * computer. Cells are numbered 0 to 8, left to right, top row first.
 *
 * <pre>{@code
 * Round round = Round.start(Variant.CLASSIC, Mark.X).play(0);
 * Coach.judge(round, 1).note();                    // ALLOWED_FORK
 * round = round.play(Level.UNBEATABLE.pick(round, new Random()));
 * round.board().toString();                        // "X...O...."
 * }</pre>
 *
 * <p>Those types are for the solved 3 x 3 variants. A {@link noughts.engine.Game} can also be Ultimate, and
 * {@link noughts.engine.GameRound}, {@link noughts.engine.GameMatch} and {@link noughts.engine.Bot} serve every game.
 */
@NullMarked
package noughts.engine;

import org.jspecify.annotations.NullMarked;
