-- One row: the VAPID key pair with which every node signs its pushes, in base64url.
CREATE TABLE push_key (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    public_key  TEXT NOT NULL,
    private_key TEXT NOT NULL
);

-- A browser that wants to be told about one seat. The table is also the outbox: a commit puts a notice in the row,
-- where it replaces any that hasn't been sent.
CREATE TABLE push_subscriptions (
    code          TEXT NOT NULL REFERENCES lobbies ON DELETE CASCADE,
    seat          TEXT NOT NULL,
    endpoint      TEXT NOT NULL,
    origin        TEXT NOT NULL,
    p256dh        TEXT NOT NULL,
    auth          TEXT NOT NULL,
    language      TEXT NOT NULL,
    -- The site's address, which tells the push service who is sending.
    contact       TEXT NOT NULL,
    subscribed_at BIGINT NOT NULL,
    notice        TEXT,
    -- The stamp of the write that left the notice, so that finishing an older one doesn't clear it.
    notice_stamp  BIGINT,
    due_at        BIGINT,
    -- Nothing is sent before this, because a node is sending or the service has failed.
    held_until    BIGINT NOT NULL DEFAULT 0,
    failures      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (code, seat, endpoint)
);

CREATE INDEX push_subscriptions_by_due ON push_subscriptions (due_at) WHERE due_at IS NOT NULL;

-- For the sqlite3 shell, which ignores foreign keys.
CREATE TRIGGER subscriptions_go_too AFTER DELETE ON lobbies
BEGIN
    DELETE FROM push_subscriptions WHERE code = old.code;
END;
