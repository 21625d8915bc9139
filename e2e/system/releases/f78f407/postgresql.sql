SET client_encoding = 'UTF8';
SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.entries (
    code text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    slot integer NOT NULL,
    seq bigint NOT NULL,
    format integer NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE public.lobbies (
    code text NOT NULL COLLATE pg_catalog."C",
    stamp bigint NOT NULL,
    touched_at bigint NOT NULL,
    sweep_from bigint NOT NULL,
    format integer NOT NULL,
    data text NOT NULL,
    parent text COLLATE pg_catalog."C",
    maker bigint,
    kind text DEFAULT 'lobby'::text NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.nodes (
    id bigint NOT NULL,
    lease_until timestamp with time zone NOT NULL
);
CREATE TABLE public.presence (
    code text NOT NULL COLLATE pg_catalog."C",
    node bigint NOT NULL,
    x_online boolean NOT NULL,
    o_online boolean NOT NULL,
    watchers integer NOT NULL,
    keys text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.probe (
    writes bigint NOT NULL
);
CREATE TABLE public.sweeps (
    id integer NOT NULL,
    swept_at bigint NOT NULL,
    paused_until bigint NOT NULL,
    CONSTRAINT sweeps_id_check CHECK ((id = 1))
);
CREATE TABLE public.tickets (
    seeker text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    place bigint NOT NULL,
    held_until bigint NOT NULL,
    lobby text,
    stood_up text
);
INSERT INTO public.entries VALUES ('AJ2DYFSF', 'round', 1, 1, 6, '{"match":1,"number":1,"round":{"variant":"CLASSIC","opener":"X","moves":[0,3,1,4,2],"end":"LINE","winner":"X"},"given":0,"takeBacks":0}');
INSERT INTO public.entries VALUES ('AJ2DYFSF', 'chat', 1, 1, 6, '{"mark":"X","text":"Good \"game\" 👋"}');
INSERT INTO public.entries VALUES ('AJ2DYFSF', 'reaction', 2, 2, 6, '{"mark":"O","reaction":"GG"}');
INSERT INTO public.entries VALUES ('GB88A1XV', 'reaction', 1, 1, 6, '{"mark":"O","reaction":"HELLO"}');
INSERT INTO public.entries VALUES ('GB88A1XV', 'clock', 0, 4, 6, '{"deadline":1798738059867,"at":1798738039911}');
INSERT INTO public.entries VALUES ('DNX47TQV', 'round', 1, 1, 6, '{"match":1,"number":1,"round":{"variant":"CLASSIC","opener":"X","moves":[],"end":"RESIGN","winner":"O"},"given":0,"takeBacks":0}');
INSERT INTO public.entries VALUES ('6D939CMG', 'results', 1, 1, 6, '{"matches":[{"table":{"number":1,"code":"DNX47TQV","x":4,"o":3},"winner":3,"reason":"SCORE"}]}');
INSERT INTO public.entries VALUES ('CN5BATT7', 'round', 1, 1, 6, '{"match":1,"number":1,"round":{"variant":"CLASSIC","opener":"X","moves":[],"end":"AGREED"},"given":0,"takeBacks":0}');
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'lobbies', 'SQL', 'V1__lobbies.sql', -919034028, 'noughts', '2026-12-31 17:27:17.815667', 22, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'parents and makers', 'SQL', 'V2__parents_and_makers.sql', -1467260691, 'noughts', '2026-12-31 17:27:17.885796', 8, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'kinds and reactions', 'SQL', 'V3__kinds_and_reactions.sql', -224988862, 'noughts', '2026-12-31 17:27:17.911182', 15, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'room presence', 'SQL', 'V4__room_presence.sql', 2332314, 'noughts', '2026-12-31 17:27:17.941264', 4, true);
INSERT INTO public.lobbies VALUES ('RCEW5ERM', 4952112831016366116, 1798738039714, 1798738039714, 6, '{"seed":5137036165556560097,"version":1,"host":"O","rules":{"opponent":"FRIEND","format":{"bestOf":3,"variant":"CLASSIC"},"turnSeconds":30,"chat":"REACTIONS"},"o":{"name":"Calm Puffin","keys":["z8qwX1g76mOXcaqeZuAxduqpg5njKAnMsk-_KDY9tck"]},"requests":[],"turn":{"number":0,"ready":[],"declined":[]},"clockStarted":false,"chatLines":0}', NULL, -2563146310178955233, 'lobby');
INSERT INTO public.lobbies VALUES ('ZGFKAD9Q', 1500269899318332270, 1798738039734, 1798738039734, 6, '{"seed":5927432671309478033,"version":1,"host":"X","rules":{"opponent":"BOT","format":{"bestOf":0,"variant":"VANISHING"},"turnSeconds":0,"chat":"ALL"},"x":{"name":"Brave Dolphin","keys":["as2XNLLnJo4DaW9JPs9Qiyoeu-4jCKgTsZXyZNY0Y7E"]},"o":{"name":"Computer","bot":"UNBEATABLE","keys":[]},"requests":[],"series":{"match":1,"rounds":1,"xWins":0,"oWins":0,"draws":0,"round":{"variant":"VANISHING","opener":"O","moves":[4,0,8,2,1,7]},"given":6,"takeBacks":0},"turn":{"number":1,"ready":[],"declined":[]},"clockStarted":false,"chatLines":0}', NULL, -2563146310178955233, 'lobby');
INSERT INTO public.lobbies VALUES ('2T1TGRV1', 6807666322529140575, 1798738039748, 1798738039748, 6, '{"seed":-3475018864394920417,"version":1,"host":"X","rules":{"opponent":"LOCAL","format":{"bestOf":1,"variant":"CLASSIC"},"turnSeconds":0,"chat":"ALL"},"x":{"name":"Brave Falcon","keys":["_Ulsl0Q5TC7yIqk6FV-_8XK_bRv8f0TrTy2X1imatoI"]},"o":{"name":"Happy Owl","keys":["_Ulsl0Q5TC7yIqk6FV-_8XK_bRv8f0TrTy2X1imatoI"]},"requests":[],"series":{"match":1,"rounds":1,"xWins":0,"oWins":0,"draws":0,"round":{"variant":"CLASSIC","opener":"X","moves":[]},"given":0,"takeBacks":0},"turn":{"number":1,"ready":[],"declined":[]},"clockStarted":false,"chatLines":0}', NULL, -2563146310178955233, 'lobby');
INSERT INTO public.lobbies VALUES ('GB88A1XV', 1439594372911436327, 1798738039915, 1798738039799, 6, '{"seed":-7226768007080731716,"version":4,"host":"X","rules":{"opponent":"FRIEND","format":{"bestOf":3,"variant":"CLASSIC","tiebreakPairs":3},"turnSeconds":20,"chat":"REACTIONS"},"x":{"name":"Curious Lynx","keys":["JkaLtVDooFiYQlBOOwf1TEuYuiUxt8SnYlcebjG6kZk"]},"o":{"name":"Jolly Zebra","keys":["mXIwVSWyIuWR-xYHowNbbiOh8mzBvgUHzLAN-GwpGB0"]},"requests":[],"series":{"match":1,"rounds":1,"xWins":0,"oWins":0,"draws":0,"round":{"variant":"CLASSIC","opener":"X","moves":[4]},"given":0,"takeBacks":0},"turn":{"number":2,"ready":[],"declined":[]},"clockStarted":true,"deadline":1798738059867,"chatLines":1,"arrangement":{"come":["X","O"],"missing":[]}}', NULL, -2563146310178955233, 'lobby');
INSERT INTO public.lobbies VALUES ('AJ2DYFSF', 4013320666213461734, 1798738039697, 1798738039129, 6, '{"seed":11406577157971403,"version":14,"host":"X","rules":{"opponent":"FRIEND","format":{"bestOf":5,"variant":"CLASSIC","tiebreakPairs":3},"turnSeconds":0,"chat":"ALL"},"x":{"name":"Zoë 😀","keys":["gDPDVaPRqlSyKWJiSA1bYo6cqRk_aBs9Go3rorcPwLc"]},"o":{"name":"Bright Otter","keys":["6UVPLy1vKcvj5D061QRFMjvQsgMQSPyUSjCO7B5_OME"]},"requests":[{"id":"13","mark":"O","key":"H1OEdkP645ugfT9w9HyddJgAEK8TthHgXJx6TdOJNSw"}],"series":{"match":1,"rounds":2,"xWins":1,"oWins":0,"draws":0,"round":{"variant":"CLASSIC","opener":"O","moves":[4]},"given":0,"takeBacks":0},"turn":{"number":8,"ready":[],"offer":{"by":"O","what":"UNDO"},"declined":[{"by":"X","what":"DRAW"}]},"clockStarted":false,"chatLines":2}', NULL, -2563146310178955233, 'lobby');
INSERT INTO public.lobbies VALUES ('DNX47TQV', 9003191848494072853, 1798738040392, 1798738040307, 6, '{"seed":966308813971454294,"version":4,"host":"X","rules":{"opponent":"FRIEND","format":{"bestOf":1,"variant":"CLASSIC","tiebreakPairs":1},"turnSeconds":600,"chat":"REACTIONS"},"x":{"name":"Merry Owl","keys":["9ebXM4-Hl6QkrYZSJZlowccLEKUFIDgobJnETE4JEWU"]},"o":{"name":"Swift Koala","keys":["z6H_JqxRalwYAGU_AFluaxQjAKYyYzc0FcK55J1ejmc"]},"requests":[],"series":{"match":1,"rounds":1,"xWins":0,"oWins":1,"draws":0,"round":{"variant":"CLASSIC","opener":"X","moves":[],"end":"RESIGN","winner":"O"},"given":0,"takeBacks":0},"turn":{"number":2,"ready":[],"declined":[]},"clockStarted":true,"chatLines":0,"arrangement":{"room":"6D939CMG","come":["X","O"],"missing":[]}}', '6D939CMG', -2563146310178955233, 'lobby');
INSERT INTO public.lobbies VALUES ('6D939CMG', 912552120740626015, 1798738040403, 1798738039960, 6, '{"seed":5172968910342723228,"version":7,"organiser":"BQzQEh8_PXd2BwMaRu0Max54mdqC9L8WO3L65U6fmTQ","settings":{"format":"KNOCKOUT","title":"Class 4b","minutes":10,"names":"TYPED","match":{"bestOf":1,"variant":"CLASSIC","tiebreakPairs":1},"turnSeconds":600,"chat":"REACTIONS"},"players":[{"id":1,"name":"Bright Owl","keys":["BQzQEh8_PXd2BwMaRu0Max54mdqC9L8WO3L65U6fmTQ"],"state":"READY","won":0,"drawn":0,"lost":0,"openings":-1,"since":1798738040260},{"id":2,"name":"Sunny Koala","keys":["D-OEw7OC-kyzSAJfzlKraXYVd1DrbngMd8pShYTPV1w"],"state":"READY","won":0,"drawn":0,"lost":0,"openings":1,"since":1798738040260},{"id":3,"name":"Swift Koala","keys":["z6H_JqxRalwYAGU_AFluaxQjAKYyYzc0FcK55J1ejmc"],"state":"READY","won":1,"drawn":0,"lost":0,"openings":-1,"since":1798738040398,"last":{"table":{"number":1,"code":"DNX47TQV","x":4,"o":3},"winner":3,"reason":"SCORE"}},{"id":4,"name":"Merry Owl","keys":["9ebXM4-Hl6QkrYZSJZlowccLEKUFIDgobJnETE4JEWU"],"state":"READY","won":0,"drawn":0,"lost":1,"openings":1,"since":1798738040398,"last":{"table":{"number":1,"code":"DNX47TQV","x":4,"o":3},"winner":3,"reason":"SCORE"}}],"joined":4,"unerased":[],"locked":false,"barred":[],"requests":[],"event":{"number":1,"stage":"PAIRING","schedule":{"knockout":{"rounds":[[{"first":4,"second":3,"winner":3,"reason":"SCORE"},{"first":2,"second":1}],[{"first":3}]],"stillIn":[1,2,3]}},"tables":[{"number":2,"code":"CN5BATT7","x":2,"o":1}],"lastTable":2,"entriesBefore":0,"entries":1}}', NULL, -2563146310178955233, 'room');
INSERT INTO public.lobbies VALUES ('CN5BATT7', 5409614463177063860, 1798738040555, 1798738040309, 6, '{"seed":1176580538753381774,"version":7,"host":"X","rules":{"opponent":"FRIEND","format":{"bestOf":1,"variant":"CLASSIC","tiebreakPairs":1},"turnSeconds":600,"chat":"REACTIONS"},"x":{"name":"Sunny Koala","keys":["D-OEw7OC-kyzSAJfzlKraXYVd1DrbngMd8pShYTPV1w"]},"o":{"name":"Bright Owl","keys":["BQzQEh8_PXd2BwMaRu0Max54mdqC9L8WO3L65U6fmTQ"]},"requests":[],"series":{"match":1,"rounds":2,"xWins":0,"oWins":0,"draws":1,"round":{"variant":"VANISHING","opener":"O","moves":[]},"given":0,"takeBacks":0},"turn":{"number":3,"ready":[],"declined":[]},"clockStarted":true,"deadline":1798738640554,"chatLines":0,"arrangement":{"room":"6D939CMG","come":["X","O"],"missing":[]}}', '6D939CMG', -2563146310178955233, 'lobby');
INSERT INTO public.probe VALUES (1);
INSERT INTO public.sweeps VALUES (1, 1798738038254, 0);
INSERT INTO public.tickets VALUES ('JkaLtVDooFiYQlBOOwf1TEuYuiUxt8SnYlcebjG6kZk', 'CLASSIC', 1798738039763000, 1798738043794, 'GB88A1XV', NULL);
INSERT INTO public.tickets VALUES ('mXIwVSWyIuWR-xYHowNbbiOh8mzBvgUHzLAN-GwpGB0', 'CLASSIC', 1798738039785000, 1798738043794, 'GB88A1XV', NULL);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, kind, slot);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.lobbies
    ADD CONSTRAINT lobbies_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (code, node);
ALTER TABLE ONLY public.sweeps
    ADD CONSTRAINT sweeps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (seeker);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX lobbies_by_maker ON public.lobbies USING btree (maker, sweep_from) WHERE (maker IS NOT NULL);
CREATE INDEX lobbies_by_parent ON public.lobbies USING btree (parent) WHERE (parent IS NOT NULL);
CREATE INDEX lobbies_by_sweep ON public.lobbies USING btree (sweep_from);
CREATE INDEX tickets_by_hold ON public.tickets USING btree (held_until);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES public.lobbies(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_node_fkey FOREIGN KEY (node) REFERENCES public.nodes(id) ON DELETE CASCADE;
