/** Solvers and searches. Programs use them through {@code Bot}, {@code Coach} and {@code Estimate}. */
@NullMarked
package noughts.engine.ai;

import org.jspecify.annotations.NullMarked;
