BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE clock (
	id INTEGER NOT NULL, 
	believed DOUBLE, 
	doubted DOUBLE, 
	probed DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "clock" VALUES(1,1.79821425264538550378e+09,NULL,NULL);
CREATE TABLE matches (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	updated DOUBLE NOT NULL, 
	opening TEXT NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES('d0229d34915fd2e0181472f1','RNZ8R9',1.79821425512729358674e+09,'{"type": "match", "format": 1, "rules": {"base": "president", "card_order": "3456789TJQKA2", "suit_order": "DCHS", "decks": 1, "equal": "skip", "match_top": true, "twos": "high", "bigger_sets": "no", "sequences": "none", "sequence_beats": "above", "transparent": "none", "trump_cards": [], "quad_bomb": false, "jokers": 0, "joker": "high", "wild_ranks": [], "pure_beats_wild": false, "spade_three": false, "wild_effects": false, "wild_locks": false, "extra_ranks": false, "passing": "soft", "turn_order": "seats", "direction": "clockwise", "suit_lock": "none", "rank_lock": false, "four_clears": false, "complete_out_of_turn": false, "leader_may_pass": false, "beat_own_play": false, "revolution": "none", "revolution_sequence": 4, "jack_back": false, "clear_ranks": [], "clear_pairs": [], "skip_ranks": [], "reverse_ranks": [], "seven_pass": false, "ten_discard": false, "queen_bomber": false, "sequence_effects": false, "finish_ban": [], "offenders": "latest-last", "president_falls": "no", "after_out": "next", "stalemate": 0, "opening": "none", "reseat": false, "shuffle_seats": 0, "dealer": "last", "deal_from": "left", "leftover": "deal", "hand_size": 1, "first_lead": "left", "first_lead_plays_it": false, "later_lead": "last", "exchange": [], "exchange_take": "best", "exchange_return": "choice", "points": "by-place", "rounds": 4, "target": 0, "forget_ranks": 0, "seats": 0, "titles": "president", "vice_from": 5, "ceremony": false}, "players": ["Ada", "Margot", "Otto", "Bruno"], "bots": [null, "lowest", "lowest", null]}
','{"id":"d0229d34915fd2e0181472f1","code":"RNZ8R9","started":1798214252.8273895,"updated":1798214255.1272936,"rules":{"base":"president","name":"","variant":null,"is_edited":true},"players":["Lucia","Late","Otto","Bruno"],"bots":["casual",null,"lowest",null],"points":[3,0,4,3],"standings":[2,3,1],"rounds_played":3,"is_over":false,"was_stopped":false,"scores":[{"id":1,"name":"Margot","bot":"lowest","key":null,"player":null,"last_player":1,"points":5,"rounds":2,"tie":null},{"id":2,"name":"Otto","bot":"lowest","key":null,"player":2,"last_player":2,"points":4,"rounds":3,"tie":null},{"id":3,"name":"Bruno","bot":null,"key":"c242177067e8ba86","player":3,"last_player":3,"points":3,"rounds":3,"tie":"last-round"},{"id":4,"name":"Lucia","bot":"casual","key":null,"player":null,"last_player":0,"points":3,"rounds":1,"tie":null},{"id":5,"name":"Late","bot":null,"key":"d55cb48f4a910f47","player":1,"last_player":1,"points":0,"rounds":1,"tie":"last-round"},{"id":0,"name":"Ada","bot":null,"key":"3502628289ffaeed","player":null,"last_player":0,"points":0,"rounds":1,"tie":null}],"ended_by":null,"practice":null}');
CREATE TABLE rounds (
	"match" VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	board TEXT NOT NULL, 
	lines TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY ("match", number), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('d0229d34915fd2e0181472f1',1,'{"players":["Ada","Margot","Otto","Bruno"],"bots":[null,"lowest","lowest",null],"seating":[0,1,2,3],"ranks":null,"points":[0,0,0,0],"rounds":0,"last_order":[]}','{"type": "round", "seating": [0, 1, 2, 3], "ranks": null, "dealer": 0, "hands": [["AH"], ["2D"], ["3D"], ["7S"]], "aside": ["3C", "3H", "3S", "4D", "4C", "4H", "4S", "5D", "5C", "5H", "5S", "6D", "6C", "6H", "6S", "7D", "7C", "7H", "8D", "8C", "8H", "8S", "9D", "9C", "9H", "9S", "TD", "TC", "TH", "TS", "JD", "JC", "JH", "JS", "QD", "QC", "QH", "QS", "KD", "KC", "KH", "KS", "AD", "AC", "AS", "2C", "2H", "2S"]}
{"type": "play", "player": 1, "cards": ["2D"]}
{"type": "pass", "player": 2}
{"type": "pass", "player": 3}
{"type": "pass", "player": 0}
{"type": "play", "player": 2, "cards": ["3D"]}
{"type": "play", "player": 3, "cards": ["7S"]}
{"type": "result", "order": [1, 2, 3, 0], "points": [0, 3, 2, 1]}
','{"round":1,"order":[1,2,3,0],"points":[0,3,2,1],"by":[1,2,3,0]}');
INSERT INTO "rounds" VALUES('d0229d34915fd2e0181472f1',2,'{"players":["Ada","Margot","Otto","Bruno"],"bots":[null,"lowest","lowest",null],"seating":[0,1,2,3],"ranks":[1,2,3,0],"points":[0,3,2,1],"rounds":1,"last_order":[1,2,3,0]}','{"type": "round", "seating": [0, 1, 2, 3], "ranks": [1, 2, 3, 0], "dealer": 0, "hands": [["7S"], ["9D"], ["6D"], ["JD"]], "aside": ["3D", "3C", "3H", "3S", "4D", "4C", "4H", "4S", "5D", "5C", "5H", "5S", "6C", "6H", "6S", "7D", "7C", "7H", "8D", "8C", "8H", "8S", "9C", "9H", "9S", "TD", "TC", "TH", "TS", "JC", "JH", "JS", "QD", "QC", "QH", "QS", "KD", "KC", "KH", "KS", "AD", "AC", "AH", "AS", "2D", "2C", "2H", "2S"]}
{"type": "replace", "player": 0, "name": "Lucia", "bot": "casual"}
{"type": "play", "player": 0, "cards": ["7S"]}
{"type": "play", "player": 1, "cards": ["9D"]}
{"type": "pass", "player": 2}
{"type": "play", "player": 3, "cards": ["JD"]}
{"type": "result", "order": [0, 1, 3, 2], "points": [3, 2, 0, 1]}
','{"round":2,"order":[0,1,3,2],"points":[3,2,0,1],"by":[4,1,3,2]}');
INSERT INTO "rounds" VALUES('d0229d34915fd2e0181472f1',3,'{"players":["Lucia","Margot","Otto","Bruno"],"bots":["casual","lowest","lowest",null],"seating":[0,1,2,3],"ranks":[0,1,3,2],"points":[3,5,2,2],"rounds":2,"last_order":[0,1,3,2]}','{"type": "leave", "player": 0}
{"type": "replace", "player": 1, "name": "Late", "key": "d55cb48f4a910f47"}
{"type": "round", "seating": [1, 2, 3], "ranks": [1, 3, 2], "dealer": 2, "hands": [[], ["AD"], ["3C"], ["QS"]], "aside": ["3D", "3H", "3S", "4D", "4C", "4H", "4S", "5D", "5C", "5H", "5S", "6D", "6C", "6H", "6S", "7D", "7C", "7H", "7S", "8D", "8C", "8H", "8S", "9D", "9C", "9H", "9S", "TD", "TC", "TH", "TS", "JD", "JC", "JH", "JS", "QD", "QC", "QH", "KD", "KC", "KH", "KS", "AC", "AH", "AS", "2D", "2C", "2H", "2S"]}
{"type": "play", "player": 2, "cards": ["3C"]}
{"type": "play", "player": 3, "cards": ["QS"]}
{"type": "result", "order": [2, 3, 1], "points": [0, 0, 2, 1]}
','{"round":3,"order":[2,3,1],"points":[0,0,2,1],"by":[2,3,5]}');
CREATE TABLE seats (
	person VARCHAR(32) NOT NULL, 
	"match" VARCHAR(32) NOT NULL, 
	player INTEGER NOT NULL, 
	is_seated BOOLEAN NOT NULL, 
	PRIMARY KEY (person, "match"), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('66ed5982b3aaf29d556b7c2d5cb0e392','d0229d34915fd2e0181472f1',0,0);
INSERT INTO "seats" VALUES('b51e2b146059b465dca178322087c52b','d0229d34915fd2e0181472f1',3,1);
INSERT INTO "seats" VALUES('f6aea7e7d93a07e3c0a2c22a3eee2739','d0229d34915fd2e0181472f1',1,1);
CREATE TABLE steps (
	code VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	is_checkpoint BOOLEAN NOT NULL, 
	body TEXT NOT NULL, request VARCHAR(32), 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "steps" VALUES('RNZ8R9',25,1.79821425517083525657e+09,1,'{"format":2,"rules":{"base":"president","card_order":"3456789TJQKA2","suit_order":"DCHS","decks":1,"equal":"skip","match_top":true,"twos":"high","bigger_sets":"no","sequences":"none","sequence_beats":"above","transparent":"none","trump_cards":[],"quad_bomb":false,"jokers":0,"joker":"high","wild_ranks":[],"pure_beats_wild":false,"spade_three":false,"wild_effects":false,"wild_locks":false,"extra_ranks":false,"passing":"soft","turn_order":"seats","direction":"clockwise","suit_lock":"none","rank_lock":false,"four_clears":false,"complete_out_of_turn":false,"leader_may_pass":false,"beat_own_play":false,"revolution":"none","revolution_sequence":4,"jack_back":false,"clear_ranks":[],"clear_pairs":[],"skip_ranks":[],"reverse_ranks":[],"seven_pass":false,"ten_discard":false,"queen_bomber":false,"sequence_effects":false,"finish_ban":[],"offenders":"latest-last","president_falls":"no","after_out":"next","stalemate":0,"opening":"none","reseat":false,"shuffle_seats":0,"dealer":"last","deal_from":"left","leftover":"deal","hand_size":1,"first_lead":"left","first_lead_plays_it":false,"later_lead":"last","exchange":[],"exchange_take":"best","exchange_return":"choice","points":"by-place","rounds":4,"target":0,"forget_ranks":0,"seats":0,"titles":"president","vice_from":5,"ceremony":false},"room":{"members":[{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":2,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false,"asks_for":null},{"id":4,"name":"Bruno","person":"b51e2b146059b465dca178322087c52b","bot":null,"role":"player","player":3,"servers":[603075234],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false,"asks_for":null},{"id":6,"name":"Late","person":"f6aea7e7d93a07e3c0a2c22a3eee2739","bot":null,"role":"player","player":1,"servers":[603075234],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false,"asks_for":null}],"settings":{"pace":"slow","turn_seconds":0.0,"claim_seconds":0.0,"hints":false},"host":4,"absent_host":null,"former_host":null,"host_deadline":null,"next_id":7,"is_paused":false,"is_locked":false,"removed":[],"screens":[],"mutes":[],"hands_seen":[],"seen_ahead":[]},"game":{"id":"d0229d34915fd2e0181472f1","started":1798214252.8273895,"rules":{"base":"president","card_order":"3456789TJQKA2","suit_order":"DCHS","decks":1,"equal":"skip","match_top":true,"twos":"high","bigger_sets":"no","sequences":"none","sequence_beats":"above","transparent":"none","trump_cards":[],"quad_bomb":false,"jokers":0,"joker":"high","wild_ranks":[],"pure_beats_wild":false,"spade_three":false,"wild_effects":false,"wild_locks":false,"extra_ranks":false,"passing":"soft","turn_order":"seats","direction":"clockwise","suit_lock":"none","rank_lock":false,"four_clears":false,"complete_out_of_turn":false,"leader_may_pass":false,"beat_own_play":false,"revolution":"none","revolution_sequence":4,"jack_back":false,"clear_ranks":[],"clear_pairs":[],"skip_ranks":[],"reverse_ranks":[],"seven_pass":false,"ten_discard":false,"queen_bomber":false,"sequence_effects":false,"finish_ban":[],"offenders":"latest-last","president_falls":"no","after_out":"next","stalemate":0,"opening":"none","reseat":false,"shuffle_seats":0,"dealer":"last","deal_from":"left","leftover":"deal","hand_size":1,"first_lead":"left","first_lead_plays_it":false,"later_lead":"last","exchange":[],"exchange_take":"best","exchange_return":"choice","points":"by-place","rounds":4,"target":0,"forget_ranks":0,"seats":0,"titles":"president","vice_from":5,"ceremony":false},"board":{"players":["Lucia","Late","Otto","Bruno"],"bots":["casual",null,"lowest",null],"seating":[1,2,3],"ranks":[2,3,1],"points":[3,5,4,3],"rounds":3,"last_order":[2,3,1]},"facts":["{\"type\": \"round\", \"seating\": [1, 2, 3], \"ranks\": [2, 3, 1], \"dealer\": 1, \"hands\": [[], [\"8S\"], [\"2S\"], [\"4H\"]], \"aside\": [\"3D\", \"3C\", \"3H\", \"3S\", \"4D\", \"4C\", \"4S\", \"5D\", \"5C\", \"5H\", \"5S\", \"6D\", \"6C\", \"6H\", \"6S\", \"7D\", \"7C\", \"7H\", \"7S\", \"8D\", \"8C\", \"8H\", \"9D\", \"9C\", \"9H\", \"9S\", \"TD\", \"TC\", \"TH\", \"TS\", \"JD\", \"JC\", \"JH\", \"JS\", \"QD\", \"QC\", \"QH\", \"QS\", \"KD\", \"KC\", \"KH\", \"KS\", \"AD\", \"AC\", \"AH\", \"AS\", \"2D\", \"2C\", \"2H\"]}"],"earlier":[{"round":1,"order":[1,2,3,0],"points":[0,3,2,1],"by":[1,2,3,0]},{"round":2,"order":[0,1,3,2],"points":[3,2,0,1],"by":[4,1,3,2]},{"round":3,"order":[2,3,1],"points":[0,0,2,1],"by":[2,3,5]}],"scores":[{"id":0,"name":"Ada","bot":null,"key":"3502628289ffaeed","player":null,"last_player":0,"points":0,"rounds":1,"tie":null},{"id":1,"name":"Margot","bot":"lowest","key":null,"player":null,"last_player":1,"points":5,"rounds":2,"tie":null},{"id":2,"name":"Otto","bot":"lowest","key":null,"player":2,"last_player":2,"points":4,"rounds":3,"tie":null},{"id":3,"name":"Bruno","bot":null,"key":"c242177067e8ba86","player":3,"last_player":3,"points":3,"rounds":3,"tie":null},{"id":4,"name":"Lucia","bot":"casual","key":null,"player":null,"last_player":0,"points":3,"rounds":1,"tie":null},{"id":5,"name":"Late","bot":null,"key":"d55cb48f4a910f47","player":1,"last_player":1,"points":0,"rounds":1,"tie":null}],"practice":null},"era":5,"is_fresh_deal":true,"clock":{"window":null,"held":[],"deadline":null,"is_hurried":false},"chat":[{"member":4,"name":"Bruno","text":"Encore ?","key":"c242177067e8ba86","n":1}],"said":1,"requests":["0c579b5bbd4b02f0","4ea27e88fbd4099f","04a45159b080de6e","957daf822d9b5ae8","b4c73ad8c749517c","e4c8844e3e96f41a","51d1f0efa6edc206","8b166dbe1ac1c362","d6ab980b9eb010f1","b1d8002f3fe55e08","f5a6fc174e5aa952","78f2eb5b667c9117","b982d2d90e09b7be","f16a059966867e75","f51949593334d56a","c5ad4579a1a3f448"]}','c5ad4579a1a3f448');
INSERT INTO "steps" VALUES('RNZ8R9',26,1.79821425518956279753e+09,0,'{"format":2,"room":{"members":[{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":2,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false,"asks_for":null},{"id":4,"name":"Bruno","person":"b51e2b146059b465dca178322087c52b","bot":null,"role":"player","player":3,"servers":[603075234],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false,"asks_for":null},{"id":6,"name":"Late","person":"f6aea7e7d93a07e3c0a2c22a3eee2739","bot":null,"role":"player","player":1,"servers":[603075234],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false,"asks_for":null}],"settings":{"pace":"slow","turn_seconds":0.0,"claim_seconds":0.0,"hints":false},"host":4,"absent_host":null,"former_host":null,"host_deadline":null,"next_id":7,"is_paused":true,"is_locked":false,"removed":[],"screens":[],"mutes":[],"hands_seen":[],"seen_ahead":[]},"request":"cfecd0f5c0478f2f"}','cfecd0f5c0478f2f');
INSERT INTO "steps" VALUES('RNZ8R9',27,1.79821425520328974723e+09,0,'{"format":2,"room":{"members":[{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":2,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false,"asks_for":null},{"id":4,"name":"Bruno","person":"b51e2b146059b465dca178322087c52b","bot":null,"role":"player","player":3,"servers":[603075234],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false,"asks_for":null},{"id":6,"name":"Late","person":"f6aea7e7d93a07e3c0a2c22a3eee2739","bot":null,"role":"player","player":1,"servers":[603075234],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false,"asks_for":null}],"settings":{"pace":"instant","turn_seconds":0.0,"claim_seconds":0.0,"hints":false},"host":4,"absent_host":null,"former_host":null,"host_deadline":null,"next_id":7,"is_paused":true,"is_locked":false,"removed":[],"screens":[],"mutes":[],"hands_seen":[],"seen_ahead":[]},"request":"819f54bad748bcfd"}','819f54bad748bcfd');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('RNZ8R9',1.79821425270836949346e+09);
CREATE TABLE visitors (
	person VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	updated DOUBLE NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (person, code), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "visitors" VALUES('b51e2b146059b465dca178322087c52b','RNZ8R9',1.79821425505895471572e+09,'{"code":"RNZ8R9","stage":"playing","host":"Bruno","rules":{"base":"president","name":"","variant":null,"is_edited":true},"name":"Bruno","has_hand":true}');
INSERT INTO "visitors" VALUES('f6aea7e7d93a07e3c0a2c22a3eee2739','RNZ8R9',1.79821425505895471572e+09,'{"code":"RNZ8R9","stage":"playing","host":"Bruno","rules":{"base":"president","name":"","variant":null,"is_edited":true},"name":"Late","has_hand":true}');
CREATE INDEX ix_matches_code ON matches (code);
CREATE INDEX ix_seats_match ON seats ("match");
CREATE UNIQUE INDEX ix_steps_request ON steps (code, request) WHERE request IS NOT NULL;
CREATE INDEX ix_visitors_code ON visitors (code);
COMMIT;
