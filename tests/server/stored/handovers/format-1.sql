BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE matches (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	updated DOUBLE NOT NULL, 
	opening TEXT NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES('cd7a7f1cd44a163e43b3c42a','6XNQ37',1.7982142487769398689e+09,'{"type": "match", "format": 1, "rules": {"base": "president", "card_order": "3456789TJQKA2", "suit_order": "DCHS", "decks": 1, "equal": "skip", "match_top": true, "twos": "high", "bigger_sets": "no", "sequences": "none", "sequence_beats": "above", "transparent": "none", "trump_cards": [], "quad_bomb": false, "jokers": 0, "joker": "high", "wild_ranks": [], "pure_beats_wild": false, "spade_three": false, "wild_effects": false, "wild_locks": false, "extra_ranks": false, "passing": "soft", "turn_order": "seats", "direction": "clockwise", "suit_lock": "none", "rank_lock": false, "four_clears": false, "complete_out_of_turn": false, "leader_may_pass": false, "beat_own_play": false, "revolution": "none", "revolution_sequence": 4, "jack_back": false, "clear_ranks": [], "clear_pairs": [], "skip_ranks": [], "reverse_ranks": [], "seven_pass": false, "ten_discard": false, "queen_bomber": false, "sequence_effects": false, "finish_ban": [], "offenders": "latest-last", "president_falls": "no", "after_out": "next", "stalemate": 0, "opening": "none", "reseat": false, "shuffle_seats": 0, "dealer": "last", "deal_from": "left", "leftover": "deal", "hand_size": 1, "first_lead": "left", "first_lead_plays_it": false, "later_lead": "last", "exchange": [], "exchange_take": "best", "exchange_return": "choice", "points": "by-place", "rounds": 4, "target": 0, "forget_ranks": 0, "seats": 0, "titles": "president", "vice_from": 5, "ceremony": false}, "players": ["Ada", "Margot", "Otto", "Bruno"], "bots": [null, "lowest", "lowest", null]}
','{"id":"cd7a7f1cd44a163e43b3c42a","code":"6XNQ37","started":1798214248.4683144,"updated":1798214248.7769399,"rules":{"base":"president","name":""},"players":["Lucia","Late","Otto","Bruno"],"bots":["casual",null,"lowest",null],"points":[5,3,3,4],"standings":[3,2,1],"rounds_played":3,"is_over":false,"was_stopped":false}');
CREATE TABLE rounds (
	"match" VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	board TEXT NOT NULL, 
	lines TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY ("match", number), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('cd7a7f1cd44a163e43b3c42a',1,'{"players":["Ada","Margot","Otto","Bruno"],"bots":[null,"lowest","lowest",null],"seating":[0,1,2,3],"ranks":null,"points":[0,0,0,0],"rounds":0,"last_order":[]}','{"type": "round", "seating": [0, 1, 2, 3], "ranks": null, "dealer": 3, "hands": [["QD"], ["4D"], ["JD"], ["5C"]], "aside": ["3D", "3C", "3H", "3S", "4C", "4H", "4S", "5D", "5H", "5S", "6D", "6C", "6H", "6S", "7D", "7C", "7H", "7S", "8D", "8C", "8H", "8S", "9D", "9C", "9H", "9S", "TD", "TC", "TH", "TS", "JC", "JH", "JS", "QC", "QH", "QS", "KD", "KC", "KH", "KS", "AD", "AC", "AH", "AS", "2D", "2C", "2H", "2S"]}
{"type": "play", "player": 0, "cards": ["QD"]}
{"type": "pass", "player": 1}
{"type": "pass", "player": 2}
{"type": "pass", "player": 3}
{"type": "play", "player": 1, "cards": ["4D"]}
{"type": "play", "player": 2, "cards": ["JD"]}
{"type": "result", "order": [0, 1, 2, 3], "points": [3, 2, 1, 0]}
','{"order":[0,1,2,3],"points":[3,2,1,0]}');
INSERT INTO "rounds" VALUES('cd7a7f1cd44a163e43b3c42a',2,'{"players":["Ada","Margot","Otto","Bruno"],"bots":[null,"lowest","lowest",null],"seating":[0,1,2,3],"ranks":[0,1,2,3],"points":[3,2,1,0],"rounds":1,"last_order":[0,1,2,3]}','{"type": "round", "seating": [0, 1, 2, 3], "ranks": [0, 1, 2, 3], "dealer": 3, "hands": [["2H"], ["KS"], ["5C"], ["AS"]], "aside": ["3D", "3C", "3H", "3S", "4D", "4C", "4H", "4S", "5D", "5H", "5S", "6D", "6C", "6H", "6S", "7D", "7C", "7H", "7S", "8D", "8C", "8H", "8S", "9D", "9C", "9H", "9S", "TD", "TC", "TH", "TS", "JD", "JC", "JH", "JS", "QD", "QC", "QH", "QS", "KD", "KC", "KH", "AD", "AC", "AH", "2D", "2C", "2S"]}
{"type": "replace", "player": 0, "name": "Lucia", "bot": "casual"}
{"type": "play", "player": 3, "cards": ["AS"]}
{"type": "play", "player": 0, "cards": ["2H"]}
{"type": "pass", "player": 1}
{"type": "pass", "player": 2}
{"type": "play", "player": 1, "cards": ["KS"]}
{"type": "result", "order": [3, 0, 1, 2], "points": [2, 1, 0, 3]}
','{"order":[3,0,1,2],"points":[2,1,0,3]}');
INSERT INTO "rounds" VALUES('cd7a7f1cd44a163e43b3c42a',3,'{"players":["Lucia","Margot","Otto","Bruno"],"bots":["casual","lowest","lowest",null],"seating":[0,1,2,3],"ranks":[3,0,1,2],"points":[5,3,1,3],"rounds":2,"last_order":[3,0,1,2]}','{"type": "leave", "player": 0}
{"type": "replace", "player": 1, "name": "Late"}
{"type": "round", "seating": [1, 2, 3], "ranks": [3, 1, 2], "dealer": 2, "hands": [[], ["TS"], ["KS"], ["3C"]], "aside": ["3D", "3H", "3S", "4D", "4C", "4H", "4S", "5D", "5C", "5H", "5S", "6D", "6C", "6H", "6S", "7D", "7C", "7H", "7S", "8D", "8C", "8H", "8S", "9D", "9C", "9H", "9S", "TD", "TC", "TH", "JD", "JC", "JH", "JS", "QD", "QC", "QH", "QS", "KD", "KC", "KH", "AD", "AC", "AH", "AS", "2D", "2C", "2H", "2S"]}
{"type": "play", "player": 2, "cards": ["KS"]}
{"type": "pass", "player": 3}
{"type": "pass", "player": 1}
{"type": "play", "player": 3, "cards": ["3C"]}
{"type": "result", "order": [2, 3, 1], "points": [0, 0, 2, 1]}
','{"order":[2,3,1],"points":[0,0,2,1]}');
CREATE TABLE seats (
	person VARCHAR(32) NOT NULL, 
	"match" VARCHAR(32) NOT NULL, 
	player INTEGER NOT NULL, 
	is_seated BOOLEAN NOT NULL, 
	PRIMARY KEY (person, "match"), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('55e5006baec29c540310af44bc3fb60f','cd7a7f1cd44a163e43b3c42a',0,0);
INSERT INTO "seats" VALUES('f1e61728fb8f2a3b80bb011a26a1c5f8','cd7a7f1cd44a163e43b3c42a',3,1);
INSERT INTO "seats" VALUES('d386a815cb59599d6d118fdfd7017052','cd7a7f1cd44a163e43b3c42a',1,1);
CREATE TABLE steps (
	code VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	is_checkpoint BOOLEAN NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "steps" VALUES('6XNQ37',28,1.79821424880820703506e+09,1,'{"rules":{"base":"president","card_order":"3456789TJQKA2","suit_order":"DCHS","decks":1,"equal":"skip","match_top":true,"twos":"high","bigger_sets":"no","sequences":"none","sequence_beats":"above","transparent":"none","trump_cards":[],"quad_bomb":false,"jokers":0,"joker":"high","wild_ranks":[],"pure_beats_wild":false,"spade_three":false,"wild_effects":false,"wild_locks":false,"extra_ranks":false,"passing":"soft","turn_order":"seats","direction":"clockwise","suit_lock":"none","rank_lock":false,"four_clears":false,"complete_out_of_turn":false,"leader_may_pass":false,"beat_own_play":false,"revolution":"none","revolution_sequence":4,"jack_back":false,"clear_ranks":[],"clear_pairs":[],"skip_ranks":[],"reverse_ranks":[],"seven_pass":false,"ten_discard":false,"queen_bomber":false,"sequence_effects":false,"finish_ban":[],"offenders":"latest-last","president_falls":"no","after_out":"next","stalemate":0,"opening":"none","reseat":false,"shuffle_seats":0,"dealer":"last","deal_from":"left","leftover":"deal","hand_size":1,"first_lead":"left","first_lead_plays_it":false,"later_lead":"last","exchange":[],"exchange_take":"best","exchange_return":"choice","points":"by-place","rounds":4,"target":0,"forget_ranks":0,"seats":0,"titles":"president","vice_from":5,"ceremony":false},"room":{"members":[{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":2,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":4,"name":"Bruno","person":"f1e61728fb8f2a3b80bb011a26a1c5f8","bot":null,"role":"player","player":3,"servers":[175373217],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":6,"name":"Late","person":"d386a815cb59599d6d118fdfd7017052","bot":null,"role":"player","player":1,"servers":[175373217],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false}],"settings":{"pace":"slow","turn_seconds":0,"claim_seconds":0,"hints":false},"host":4,"absent_host":null,"next_id":7,"is_paused":false,"is_locked":false,"removed":[],"hands_seen":[]},"game":{"id":"cd7a7f1cd44a163e43b3c42a","started":1798214248.4683144,"rules":{"base":"president","card_order":"3456789TJQKA2","suit_order":"DCHS","decks":1,"equal":"skip","match_top":true,"twos":"high","bigger_sets":"no","sequences":"none","sequence_beats":"above","transparent":"none","trump_cards":[],"quad_bomb":false,"jokers":0,"joker":"high","wild_ranks":[],"pure_beats_wild":false,"spade_three":false,"wild_effects":false,"wild_locks":false,"extra_ranks":false,"passing":"soft","turn_order":"seats","direction":"clockwise","suit_lock":"none","rank_lock":false,"four_clears":false,"complete_out_of_turn":false,"leader_may_pass":false,"beat_own_play":false,"revolution":"none","revolution_sequence":4,"jack_back":false,"clear_ranks":[],"clear_pairs":[],"skip_ranks":[],"reverse_ranks":[],"seven_pass":false,"ten_discard":false,"queen_bomber":false,"sequence_effects":false,"finish_ban":[],"offenders":"latest-last","president_falls":"no","after_out":"next","stalemate":0,"opening":"none","reseat":false,"shuffle_seats":0,"dealer":"last","deal_from":"left","leftover":"deal","hand_size":1,"first_lead":"left","first_lead_plays_it":false,"later_lead":"last","exchange":[],"exchange_take":"best","exchange_return":"choice","points":"by-place","rounds":4,"target":0,"forget_ranks":0,"seats":0,"titles":"president","vice_from":5,"ceremony":false},"board":{"players":["Lucia","Late","Otto","Bruno"],"bots":["casual",null,"lowest",null],"seating":[1,2,3],"ranks":[2,3,1],"points":[5,3,3,4],"rounds":3,"last_order":[2,3,1]},"facts":["{\"type\": \"round\", \"seating\": [1, 2, 3], \"ranks\": [2, 3, 1], \"dealer\": 1, \"hands\": [[], [\"3C\"], [\"3H\"], [\"QC\"]], \"aside\": [\"3D\", \"3S\", \"4D\", \"4C\", \"4H\", \"4S\", \"5D\", \"5C\", \"5H\", \"5S\", \"6D\", \"6C\", \"6H\", \"6S\", \"7D\", \"7C\", \"7H\", \"7S\", \"8D\", \"8C\", \"8H\", \"8S\", \"9D\", \"9C\", \"9H\", \"9S\", \"TD\", \"TC\", \"TH\", \"TS\", \"JD\", \"JC\", \"JH\", \"JS\", \"QD\", \"QH\", \"QS\", \"KD\", \"KC\", \"KH\", \"KS\", \"AD\", \"AC\", \"AH\", \"AS\", \"2D\", \"2C\", \"2H\", \"2S\"]}"],"earlier":[{"round":1,"order":[0,1,2,3],"points":[3,2,1,0]},{"round":2,"order":[3,0,1,2],"points":[2,1,0,3]},{"round":3,"order":[2,3,1],"points":[0,0,2,1]}]},"era":5,"is_fresh_deal":true,"clock":{"window":null,"held":[],"deadline":null,"is_hurried":false},"chat":[{"member":4,"name":"Bruno","text":"Encore ?"}],"said":1,"reaction":null,"requests":["b472b6bb537099ce","7f9de2533c3926a3","47106979b2d311e6","f52610f4036e74e8","6aefde72220e0500","2ef01be254495523","31a19bd47124ca1c","15be19527b1f69a1","446147b57108bf0e","d895920618084e94","23b9182774434e86","85465e82d5da41a4","2a0df7a48fb81ff3","b45ccf403fa2a22b","7bf1ccaee999a5c0","d4ac23c3010f3828","980ed09d0c44e3b2"]}');
INSERT INTO "steps" VALUES('6XNQ37',29,1.7982142488242526054e+09,0,'{"room":{"members":[{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":2,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":4,"name":"Bruno","person":"f1e61728fb8f2a3b80bb011a26a1c5f8","bot":null,"role":"player","player":3,"servers":[175373217],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":6,"name":"Late","person":"d386a815cb59599d6d118fdfd7017052","bot":null,"role":"player","player":1,"servers":[175373217],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false}],"settings":{"pace":"slow","turn_seconds":0,"claim_seconds":0,"hints":false},"host":4,"absent_host":null,"next_id":7,"is_paused":true,"is_locked":false,"removed":[],"hands_seen":[]},"request":"c67195c0caf23353"}');
INSERT INTO "steps" VALUES('6XNQ37',30,1.79821424883348298068e+09,0,'{"room":{"members":[{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":2,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":4,"name":"Bruno","person":"f1e61728fb8f2a3b80bb011a26a1c5f8","bot":null,"role":"player","player":3,"servers":[175373217],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":6,"name":"Late","person":"d386a815cb59599d6d118fdfd7017052","bot":null,"role":"player","player":1,"servers":[175373217],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false}],"settings":{"pace":"instant","turn_seconds":0,"claim_seconds":0,"hints":false},"host":4,"absent_host":null,"next_id":7,"is_paused":true,"is_locked":false,"removed":[],"hands_seen":[]},"request":"152f89ba42188fea"}');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('6XNQ37',1.79821424836957216263e+09);
CREATE INDEX ix_matches_code ON matches (code);
CREATE INDEX ix_seats_match ON seats ("match");
COMMIT;
