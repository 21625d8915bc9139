package noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noughts.server.common.Change;
import noughts.server.common.Change.HistoryEntry;
import noughts.server.common.Code;
import noughts.server.common.Key;
import noughts.server.common.Presence;
import noughts.server.common.Refusal;
import noughts.server.live.Replica.Decision;
import noughts.server.live.Replica.StateUpdate;
import noughts.server.live.StepTimer.ScheduledStep;
import noughts.server.live.async.StepQueue;
import noughts.server.protocol.FromClient;
import noughts.server.store.NumberCodec;
import noughts.server.store.Repository;

/** A small kind of entity: a number that sessions add to, and that rises by itself once a second up to 3. */
record CounterKind(Repository<Integer> repository) implements EntityKind<Integer, Integer> {
    static final Code CODE = new Code("C0UNTER0");

    static Decision<Integer> plus(int amount) {
        return count -> {
            Refusal.Reason.NOT_ALLOWED.unless(amount >= 0, "a counter only rises");
            return new Change<>(count + amount, () -> count + amount);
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
    public CompletableFuture<List<HistoryEntry>> historyBetween(Integer earlier, Integer later) {
        return repository.history(CODE, NumberCodec.SEQS, earlier, later);
    }

    @Override
    public EntityHandler<Integer, Integer> handler(EntityContext<Integer> context) {
        return new CounterHandler(context);
    }

    private record CounterHandler(EntityContext<Integer> context) implements EntityHandler<Integer, Integer> {
        @Override
        public CompletableFuture<Void> admit(ClientSession session) {
            context.participants().add(session);
            sendState(session);
            onParticipantsChanged();
            return StepQueue.DONE;
        }

        @Override
        public CompletableFuture<Decision<Integer>> decide(ClientSession sender, Integer amount) {
            return completedFuture(plus(amount));
        }

        @Override
        public CompletableFuture<Void> afterStored(ClientSession sender, Integer amount) {
            return StepQueue.DONE;
        }

        @Override
        public void onUpdate(StateUpdate<Integer> update) {
            if (!update.after().equals(update.before())) {
                context.participants().broadcastState(stateMessage());
            }
        }

        @Override
        public CompletableFuture<Void> beforeLastLeaves() {
            return StepQueue.DONE;
        }

        @Override
        public void onParticipantsChanged() {
            context.participants()
                    .publishPresence(new Presence(
                            Set.of(), context.participants().sessions().size()));
        }

        @Override
        public Optional<ScheduledStep> planNextStep() {
            Replica<Integer> replica = context.replica();
            return Optional.of(new ScheduledStep(
                            replica.state(), 1000, () -> replica.ignoreFailure(replica.change(plus(1)))))
                    .filter(rise -> replica.state() < 3);
        }

        @Override
        public void sendState(ClientSession session) {
            session.client().send(stateMessage());
        }

        private byte[] stateMessage() {
            return context.replica().state().toString().getBytes(UTF_8);
        }

        @Override
        public void dropCaches() {}
    }
}
