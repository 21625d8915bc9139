package noughts.server.live;

/** The runtime's parts that a {@link Host} works with. */
public record Stage<S>(Node node, StepQueue steps, Replica<S> replica, Audience audience) {
    /** A timer of the host's own, besides the one for what is due. */
    public Alarm newAlarm() {
        return new Alarm(node.time(), node.timers(), steps);
    }
}
