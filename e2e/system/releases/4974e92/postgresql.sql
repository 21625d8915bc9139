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
    data text NOT NULL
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
INSERT INTO public.entries VALUES ('HXVHN9QY', 'round', 1, 1, 1, '{"match":1,"number":1,"round":{"variant":"CLASSIC","opener":"X","moves":"03142","end":"LINE","winner":"X"},"given":0,"takeBacks":0}');
INSERT INTO public.entries VALUES ('HXVHN9QY', 'chat', 1, 1, 1, '{"mark":"X","text":"Good \"game\" 👋"}');
INSERT INTO public.entries VALUES ('HXVHN9QY', 'chat', 2, 2, 1, '{"mark":"O","reaction":"GG"}');
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'lobbies', 'SQL', 'V1__lobbies.sql', -919034028, 'noughts', '2026-12-31 10:27:44.175324', 28, true);
INSERT INTO public.lobbies VALUES ('HXVHN9QY', 4678234071798568192, 1798712866534, 1798712865770, 1, '{"seed":-2844939425296843873,"version":14,"host":"X","rules":{"opponent":"FRIEND","bestOf":5,"variant":"CLASSIC","tiebreak":true,"turnSeconds":0,"chat":"ALL"},"x":{"name":"Zoë 😀","keys":["r2GXp1rJumAOSAye86fdH-ucYU4QBnNV0w1q12tMoO4"]},"o":{"name":"Jolly Tiger","keys":["GC3EG9OremrkRxFsG2yOwHOo2d4TIUpa_9kZ4WGNkx8"]},"requests":[{"id":"13","mark":"O","key":"-WuKCCqB-7rXL2RlVHdaiL9Bxr-ad0n7j5x4pENKyxc"}],"series":{"match":1,"rounds":2,"xWins":1,"oWins":0,"draws":0,"round":{"variant":"CLASSIC","opener":"O","moves":"4"},"given":0,"takeBacks":0},"turn":{"number":8,"ready":[],"offer":{"by":"O","what":"UNDO"},"declined":[{"by":"X","what":"DRAW"}]},"clockStarted":false,"chatLines":2}');
INSERT INTO public.lobbies VALUES ('413P24RD', 1563654047129680755, 1798712866561, 1798712866561, 1, '{"seed":1028598265172471258,"version":1,"host":"O","rules":{"opponent":"FRIEND","bestOf":3,"variant":"CLASSIC","tiebreak":false,"turnSeconds":30,"chat":"REACTIONS"},"o":{"name":"Calm Zebra","keys":["FP49wWP-ZnJXZrNQpc-7ijy_0as9kbw7vDvVg-WwpU8"]},"requests":[],"turn":{"number":0,"ready":[],"declined":[]},"clockStarted":false,"chatLines":0}');
INSERT INTO public.lobbies VALUES ('738MQ8FV', 40995756082048980, 1798712866578, 1798712866578, 1, '{"seed":7302226080909785828,"version":1,"host":"X","rules":{"opponent":"BOT","bestOf":0,"variant":"VANISHING","tiebreak":false,"turnSeconds":0,"chat":"ALL"},"x":{"name":"Lucky Fox","keys":["otT_78kJLpxYhfoHhMRXmjwOwVqUuu2XOZVO2yE14MM"]},"o":{"name":"Computer","bot":"UNBEATABLE","keys":[]},"requests":[],"series":{"match":1,"rounds":1,"xWins":0,"oWins":0,"draws":0,"round":{"variant":"VANISHING","opener":"O","moves":"408217"},"given":6,"takeBacks":0},"turn":{"number":1,"ready":[],"declined":[]},"clockStarted":false,"chatLines":0}');
INSERT INTO public.lobbies VALUES ('5SDPC1YH', 7626805241144442113, 1798712866598, 1798712866598, 1, '{"seed":6070898121674865523,"version":1,"host":"X","rules":{"opponent":"LOCAL","bestOf":1,"variant":"CLASSIC","tiebreak":false,"turnSeconds":0,"chat":"ALL"},"x":{"name":"Merry Dolphin","keys":["w2bTxGygbyvWvSX7EfTHh1SMsfLsOca0GVORn5JXn5E"]},"o":{"name":"Swift Tiger","keys":["w2bTxGygbyvWvSX7EfTHh1SMsfLsOca0GVORn5JXn5E"]},"requests":[],"series":{"match":1,"rounds":1,"xWins":0,"oWins":0,"draws":0,"round":{"variant":"CLASSIC","opener":"X","moves":""},"given":0,"takeBacks":0},"turn":{"number":1,"ready":[],"declined":[]},"clockStarted":false,"chatLines":0}');
INSERT INTO public.probe VALUES (1);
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
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX lobbies_by_sweep ON public.lobbies USING btree (sweep_from);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES public.lobbies(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_node_fkey FOREIGN KEY (node) REFERENCES public.nodes(id) ON DELETE CASCADE;
