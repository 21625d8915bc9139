package noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Code;
import noughts.server.common.HistoryEntry;
import noughts.server.common.Key;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.protocol.FromClient;
import noughts.server.store.NumberCodec;
import noughts.server.store.Shelf;

/** A kind that is no lobby: a number that visitors add to, and that rises by itself once a second up to 3. */
record Tally(Shelf<Integer> shelf) implements Kind<Integer, Integer> {
    static final Code CODE = new Code("TALLY000");

    static Decision<Integer> plus(int amount) {
        return tally -> {
            Refusal.Reason.NOT_ALLOWED.unless(amount >= 0, "a tally only rises");
            return new Change<>(tally + amount, () -> tally + amount);
        };
    }

    @Override
    public FromClient.Message<Integer> read(String frame, Key sender) {
        return new FromClient.Message.Request<>(Integer.valueOf(frame));
    }

    @Override
    public boolean follows(Integer later, Integer earlier) {
        return later >= earlier;
    }

    @Override
    public CompletableFuture<List<HistoryEntry>> missed(Integer earlier, Integer later) {
        return shelf.history(CODE, NumberCodec.SEQS, earlier, later);
    }

    @Override
    public Host<Integer, Integer> host(Stage<Integer> stage) {
        return new TallyHost(stage);
    }

    private record TallyHost(Stage<Integer> stage) implements Host<Integer, Integer> {
        @Override
        public CompletableFuture<Void> greet(Visitor visitor) {
            stage.audience().add(visitor);
            tellState(visitor);
            recount();
            return StepQueue.DONE;
        }

        @Override
        public CompletableFuture<Decision<Integer>> apply(Visitor sender, Integer amount) {
            return completedFuture(plus(amount));
        }

        @Override
        public CompletableFuture<Void> applied(Visitor sender, Integer amount) {
            return StepQueue.DONE;
        }

        @Override
        public void tell(Update<Integer> update) {
            if (!update.after().equals(update.before())) {
                stage.audience().broadcastState(stateMessage());
            }
        }

        @Override
        public CompletableFuture<Void> beforeLastLeaves() {
            return StepQueue.DONE;
        }

        @Override
        public void recount() {
            stage.audience()
                    .announce(new Presence(Set.of(), stage.audience().visitors().size()));
        }

        @Override
        public Optional<Appointment> due() {
            Replica<Integer> replica = stage.replica();
            return Optional.of(new Appointment(replica.state(), 1000, () -> replica.quietly(replica.change(plus(1)))))
                    .filter(rise -> replica.state() < 3);
        }

        @Override
        public void tellState(Visitor visitor) {
            visitor.client().send(stateMessage());
        }

        private byte[] stateMessage() {
            return stage.replica().state().toString().getBytes(UTF_8);
        }

        @Override
        public void dropCaches() {}
    }
}
