-- Invented figures
SET row_security = off;

COPY public.abilities (name, id) FROM stdin;
DEAD	8
FORCE MARCH	3
POLEARM	4
BATTLE ARMOR	5
FLAME/LIGHTNING	6
\.

COPY public.miniatures (id, name, set_name, rank, point_cost, collector_number, range, range_targets, image_url) FROM stdin;
72	Peat Zombie	mkd	WEAK	14	7	0	1	\N
71	Ysmay Thornéd	pyramid	Unique	80	7	8	2	\N
\.

COPY public.click_stats (id, miniature_id, click_number, speed, attack, defense, damage, speed_ability_id, attack_ability_id, defense_ability_id, damage_ability_id) FROM stdin;
1	72	1	4	0	0	0	\N	\N	\N	8
2	72	0	6	7	13	2	3	\N	4	\N
3	72	2	0	0	0	0	8	8	\N	8
4	71	0	10	11	17	3	\N	6	5	\N
5	71	1	9	10	16	3	\N	\N	\N	\N
6	71	2	8	9	15	3	\N	\N	\N	\N
7	71	3	7	8	14	3	\N	\N	\N	\N
8	71	4	6	7	13	3	\N	\N	\N	\N
\.

COPY public.factions (id, name) FROM stdin;
1	Reed Folk
5	Heroes
7	Mage Spawn
\.

COPY public.miniature_factions (miniature_id, faction_id) FROM stdin;
71	1
71	5
72	7
\.

