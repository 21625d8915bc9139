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
    maker bigint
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
    watchers integer NOT NULL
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
INSERT INTO public.entries VALUES ('DTZWAN6M', 'round', 1, 1, 1, '{"match":1,"number":1,"round":{"variant":"CLASSIC","opener":"X","moves":"03142","end":"LINE","winner":"X"},"given":0,"takeBacks":0}');
INSERT INTO public.entries VALUES ('DTZWAN6M', 'chat', 1, 1, 1, '{"mark":"X","text":"Good \"game\" 👋"}');
INSERT INTO public.entries VALUES ('DTZWAN6M', 'chat', 52, 2, 1, '{"mark":"O","reaction":"GG"}');
INSERT INTO public.entries VALUES ('RH57ZS1K', 'chat', 51, 1, 1, '{"mark":"O","reaction":"HELLO"}');
INSERT INTO public.entries VALUES ('RH57ZS1K', 'clock', 0, 4, 1, '{"deadline":1798712865326,"at":1798712845376}');
INSERT INTO public.entries VALUES ('R57WQZCC', 'round', 1, 1, 1, '{"match":1,"number":1,"round":{"variant":"CLASSIC","opener":"X","moves":"","end":"RESIGN","winner":"O"},"given":0,"takeBacks":0}');
INSERT INTO public.entries VALUES ('DV4EKW0C', 'results', 1, 1, 4, '{"matches":[{"table":{"number":1,"code":"R57WQZCC","x":4,"o":2},"winner":2,"reason":"SCORE"}]}');
INSERT INTO public.entries VALUES ('T3R0H75V', 'round', 1, 1, 1, '{"match":1,"number":1,"round":{"variant":"CLASSIC","opener":"X","moves":"","end":"AGREED"},"given":0,"takeBacks":0}');
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'lobbies', 'SQL', 'V1__lobbies.sql', -919034028, 'noughts', '2026-12-31 10:27:22.000581', 59, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'parents and makers', 'SQL', 'V2__parents_and_makers.sql', -1467260691, 'noughts', '2026-12-31 10:27:22.160036', 14, true);
INSERT INTO public.flyway_schema_history VALUES (3, NULL, 'sweeps', 'SQL', 'R__sweeps.sql', 1782664601, 'noughts', '2026-12-31 10:27:22.210256', 16, true);
INSERT INTO public.flyway_schema_history VALUES (4, NULL, 'tickets', 'SQL', 'R__tickets.sql', 386003729, 'noughts', '2026-12-31 10:27:22.262212', 15, true);
INSERT INTO public.lobbies VALUES ('DTZWAN6M', 6298291768447691607, 1798712844877, 1798712843978, 1, '{"seed":2427618054344358877,"version":14,"host":"X","rules":{"opponent":"FRIEND","bestOf":5,"variant":"CLASSIC","tiebreak":true,"turnSeconds":0,"chat":"ALL"},"x":{"name":"Zoë 😀","keys":["pLvR04e_GfhtHfZkdYln_Xe1cELGaqSOADcToy9KhDI"]},"o":{"name":"Brave Zebra","keys":["spPaf5DZ24B6Ybxvz8r6wBG4kXwBWfId9b_v1FHUNII"]},"requests":[{"id":"13","mark":"O","key":"2wAqHEPtxMaVB6fvHCzzt2k61KqwXEXQd3mp-G5-qvs"}],"series":{"match":1,"rounds":2,"xWins":1,"oWins":0,"draws":0,"round":{"variant":"CLASSIC","opener":"O","moves":"4"},"given":0,"takeBacks":0},"turn":{"number":8,"ready":[],"offer":{"by":"O","what":"UNDO"},"declined":[{"by":"X","what":"DRAW"}]},"clockStarted":false,"chatLines":2}', NULL, 607578756777518465);
INSERT INTO public.lobbies VALUES ('JT82K7NB', 6304401686912618248, 1798712844922, 1798712844922, 1, '{"seed":-7732349110023689878,"version":1,"host":"O","rules":{"opponent":"FRIEND","bestOf":3,"variant":"CLASSIC","tiebreak":false,"turnSeconds":30,"chat":"REACTIONS"},"o":{"name":"Clever Panda","keys":["LZdv4U85o1DNCankpTTCS8apClzO6ofNpwhcntFvrmA"]},"requests":[],"turn":{"number":0,"ready":[],"declined":[]},"clockStarted":false,"chatLines":0}', NULL, 607578756777518465);
INSERT INTO public.lobbies VALUES ('MXYB93F0', 4073699779781370602, 1798712845001, 1798712845001, 1, '{"seed":-8365980619516240894,"version":1,"host":"X","rules":{"opponent":"BOT","bestOf":0,"variant":"VANISHING","tiebreak":false,"turnSeconds":0,"chat":"ALL"},"x":{"name":"Bright Fox","keys":["klq7yYeIHNUAhnKYBEov1OQM1UhB2Vi5JgyQ-xIqxrk"]},"o":{"name":"Computer","bot":"UNBEATABLE","keys":[]},"requests":[],"series":{"match":1,"rounds":1,"xWins":0,"oWins":0,"draws":0,"round":{"variant":"VANISHING","opener":"O","moves":"408217"},"given":6,"takeBacks":0},"turn":{"number":1,"ready":[],"declined":[]},"clockStarted":false,"chatLines":0}', NULL, 607578756777518465);
INSERT INTO public.lobbies VALUES ('0YHE2X62', 716237474462047973, 1798712845023, 1798712845023, 1, '{"seed":-1896368713563730654,"version":1,"host":"X","rules":{"opponent":"LOCAL","bestOf":1,"variant":"CLASSIC","tiebreak":false,"turnSeconds":0,"chat":"ALL"},"x":{"name":"Merry Gecko","keys":["i6h6l1OzGKe2WzDdKWCJascUGmkfkEfBOGA6mNHTalE"]},"o":{"name":"Clever Zebra","keys":["i6h6l1OzGKe2WzDdKWCJascUGmkfkEfBOGA6mNHTalE"]},"requests":[],"series":{"match":1,"rounds":1,"xWins":0,"oWins":0,"draws":0,"round":{"variant":"CLASSIC","opener":"X","moves":""},"given":0,"takeBacks":0},"turn":{"number":1,"ready":[],"declined":[]},"clockStarted":false,"chatLines":0}', NULL, 607578756777518465);
INSERT INTO public.lobbies VALUES ('RH57ZS1K', 5103688691528971406, 1798712845378, 1798712845157, 3, '{"lobby":{"seed":-6802370507440703964,"version":4,"host":"X","rules":{"opponent":"FRIEND","format":{"bestOf":3,"game":"CLASSIC","tiebreak":true},"turnSeconds":20,"chat":"REACTIONS"},"x":{"name":"Curious Lynx","keys":["NCWuu2qu7fYOhnVJc73Q4KwEbqicPx3emjOR-Up949A"]},"o":{"name":"Happy Puffin","keys":["S6DkWJ7lfSzmL1z1Z3ZnJjzbRckY-HBF0ts6ImbHYcM"]},"requests":[],"series":{"match":1,"format":{"bestOf":3,"game":"CLASSIC","tiebreak":true},"rounds":1,"xWins":0,"oWins":0,"draws":0,"round":{"game":"CLASSIC","opener":"X","moves":[4]},"given":0,"takeBacks":0},"turn":{"number":2,"ready":[],"declined":[]},"clockStarted":true,"deadline":1798712865326,"chatLines":1},"come":["X","O"],"missing":[]}', NULL, 607578756777518465);
INSERT INTO public.lobbies VALUES ('DV4EKW0C', 8430101965446485755, 1798712846395, 1798712845485, 4, '{"seed":-3611294060623064523,"version":7,"organiser":"TymFUetjZ-JKaC6jXlblO2bTij8EazZfa29JC7KGDpI","settings":{"format":"KNOCKOUT","title":"Class 4b","minutes":10,"names":"TYPED","game":"CLASSIC","bestOf":1,"tiebreak":true,"turnSeconds":600,"chat":"REACTIONS"},"players":[{"id":1,"name":"Lucky Otter","keys":["TymFUetjZ-JKaC6jXlblO2bTij8EazZfa29JC7KGDpI"],"state":"READY","won":0,"drawn":0,"lost":0,"openings":1,"since":1798712846036},{"id":2,"name":"Curious Fox","keys":["VkMocsr7ZBYZHhBds0rhbKbn1lM2z1fRNSEQzUSmt4U"],"state":"READY","won":1,"drawn":0,"lost":0,"openings":-1,"since":1798712846383,"last":{"table":{"number":1,"code":"R57WQZCC","x":4,"o":2},"winner":2,"reason":"SCORE"}},{"id":3,"name":"Happy Robin","keys":["hU6XdO6VqlLjkOgqzJ0qLSj2BaUzBzYG_MdijT9ZTUY"],"state":"READY","won":0,"drawn":0,"lost":0,"openings":-1,"since":1798712846036},{"id":4,"name":"Clever Gecko","keys":["8GY8MnmbtuSStaFCs7kzQE_p4e6Z9DyD4BNqn5fBs_Q"],"state":"READY","won":0,"drawn":0,"lost":1,"openings":1,"since":1798712846383,"last":{"table":{"number":1,"code":"R57WQZCC","x":4,"o":2},"winner":2,"reason":"SCORE"}}],"joined":4,"unerased":[],"locked":false,"barred":[],"requests":[],"event":{"number":1,"stage":"PAIRING","schedule":{"knockout":{"rounds":[[{"first":4,"second":2,"winner":2,"reason":"SCORE"},{"first":1,"second":3}],[{"first":2}]],"stillIn":[1,2,3]}},"tables":[{"number":2,"code":"T3R0H75V","x":1,"o":3}],"lastTable":2,"entriesBefore":0,"entries":1}}', NULL, 607578756777518465);
INSERT INTO public.lobbies VALUES ('R57WQZCC', 5518773982161587368, 1798712846361, 1798712846159, 3, '{"lobby":{"seed":363000818013100960,"version":4,"host":"X","rules":{"opponent":"FRIEND","format":{"bestOf":1,"game":"CLASSIC","tiebreak":true},"turnSeconds":600,"chat":"REACTIONS"},"x":{"name":"Clever Gecko","keys":["8GY8MnmbtuSStaFCs7kzQE_p4e6Z9DyD4BNqn5fBs_Q"]},"o":{"name":"Curious Fox","keys":["VkMocsr7ZBYZHhBds0rhbKbn1lM2z1fRNSEQzUSmt4U"]},"requests":[],"series":{"match":1,"format":{"bestOf":1,"game":"CLASSIC","tiebreak":true},"rounds":1,"xWins":0,"oWins":1,"draws":0,"round":{"game":"CLASSIC","opener":"X","moves":[],"end":"RESIGN","winner":"O"},"given":0,"takeBacks":0},"turn":{"number":2,"ready":[],"declined":[]},"clockStarted":true,"chatLines":0},"room":"DV4EKW0C","come":["X","O"],"missing":[]}', 'DV4EKW0C', 607578756777518465);
INSERT INTO public.lobbies VALUES ('T3R0H75V', 1681414107548833991, 1798712846700, 1798712846179, 3, '{"lobby":{"seed":-3594617272778520731,"version":7,"host":"X","rules":{"opponent":"FRIEND","format":{"bestOf":1,"game":"CLASSIC","tiebreak":true},"turnSeconds":600,"chat":"REACTIONS"},"x":{"name":"Lucky Otter","keys":["TymFUetjZ-JKaC6jXlblO2bTij8EazZfa29JC7KGDpI"]},"o":{"name":"Happy Robin","keys":["hU6XdO6VqlLjkOgqzJ0qLSj2BaUzBzYG_MdijT9ZTUY"]},"requests":[],"series":{"match":1,"format":{"bestOf":1,"game":"CLASSIC","tiebreak":true},"rounds":2,"xWins":0,"oWins":0,"draws":1,"round":{"game":"VANISHING","opener":"O","moves":[]},"given":0,"takeBacks":0},"turn":{"number":3,"ready":[],"declined":[]},"clockStarted":true,"deadline":1798713446699,"chatLines":0},"room":"DV4EKW0C","come":["X","O"],"missing":[]}', 'DV4EKW0C', 607578756777518465);
INSERT INTO public.probe VALUES (1);
INSERT INTO public.sweeps VALUES (1, 1798712842739, 0);
INSERT INTO public.tickets VALUES ('NCWuu2qu7fYOhnVJc73Q4KwEbqicPx3emjOR-Up949A', 'CLASSIC', 1798712845046000, 1798712849106, 'RH57ZS1K', NULL);
INSERT INTO public.tickets VALUES ('S6DkWJ7lfSzmL1z1Z3ZnJjzbRckY-HBF0ts6ImbHYcM', 'CLASSIC', 1798712845096000, 1798712849106, 'RH57ZS1K', NULL);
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
