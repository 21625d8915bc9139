package noughts.server.store;

/** The kinds of history, each of which keeps only its latest entries. */
enum Ring {
    ROUNDS("round", 100),
    CHAT("chat", 50),
    DECLINED("declined", 32);

    final String kind;
    private final int size;

    Ring(String kind, int size) {
        this.kind = kind;
        this.size = size;
    }

    int slotOf(long seq) {
        return (int) (seq % size);
    }
}
