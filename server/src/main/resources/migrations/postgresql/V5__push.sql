-- These are explained in the SQLite schema.
CREATE TABLE push_key (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    public_key  TEXT NOT NULL,
    private_key TEXT NOT NULL
);

CREATE TABLE push_subscriptions (
    code          TEXT COLLATE "C" NOT NULL REFERENCES lobbies ON DELETE CASCADE,
    seat          TEXT NOT NULL,
    endpoint      TEXT COLLATE "C" NOT NULL,
    origin        TEXT NOT NULL,
    p256dh        TEXT NOT NULL,
    auth          TEXT NOT NULL,
    language      TEXT NOT NULL,
    contact       TEXT NOT NULL,
    subscribed_at BIGINT NOT NULL,
    notice        TEXT,
    notice_stamp  BIGINT,
    due_at        BIGINT,
    held_until    BIGINT NOT NULL DEFAULT 0,
    failures      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (code, seat, endpoint)
);

CREATE INDEX push_subscriptions_by_due ON push_subscriptions (due_at) WHERE due_at IS NOT NULL;
