package noughts.engine;

import java.util.List;
import java.util.Optional;

/**
 * The coach's view of a round, from one of its moves on.
 *
 * @param from the index of the first move that is judged
 * @param moves that move and the later ones
 * @param prospects for the position before that move and each later one that has a move to play; none in a game without
 *     values
 */
public record Analysis(int from, List<Judgement> moves, List<Prospects> prospects) {
    /** Copies the lists. */
    public Analysis {
        moves = List.copyOf(moves);
        prospects = List.copyOf(prospects);
    }

    /** The judgement of the round's move with this index, if it was judged. */
    public Optional<Judgement> moveAt(int index) {
        return at(moves, index - from);
    }

    /** The prospects after this many of the round's moves, if there are any. */
    public Optional<Prospects> prospectsAt(int index) {
        return at(prospects, index - from);
    }

    private static <T> Optional<T> at(List<T> list, int index) {
        return index >= 0 && index < list.size() ? Optional.of(list.get(index)) : Optional.empty();
    }
}
