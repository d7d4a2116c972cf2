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
INSERT INTO "matches" VALUES('dce0e5f681fc0fc6f960b5f4','C3PZW6',1.79818361660261034958e+09,'{"type": "match", "format": 1, "rules": {"base": "daifugo", "name": "Sunday", "card_order": "3456789TJQKA2", "suit_order": "DCHS", "decks": 1, "equal": "no", "match_top": true, "twos": "high", "bigger_sets": "no", "sequences": "suit", "sequence_beats": "above", "transparent": "none", "trump_cards": [], "quad_bomb": false, "jokers": 2, "joker": "wild", "wild_ranks": [], "pure_beats_wild": false, "spade_three": true, "wild_effects": false, "wild_locks": false, "extra_ranks": false, "passing": "hard", "turn_order": "seats", "direction": "clockwise", "suit_lock": "full", "rank_lock": false, "four_clears": false, "complete_out_of_turn": false, "leader_may_pass": false, "beat_own_play": false, "revolution": "sets", "revolution_sequence": 4, "jack_back": false, "clear_ranks": ["8"], "clear_pairs": [], "skip_ranks": [], "reverse_ranks": [], "seven_pass": false, "ten_discard": false, "queen_bomber": false, "sequence_effects": false, "finish_ban": ["top", "8", "X", "3S"], "offenders": "first-last", "president_falls": "any", "after_out": "next", "stalemate": 0, "opening": "none", "reseat": false, "shuffle_seats": 0, "dealer": "last", "deal_from": "left", "leftover": "deal", "hand_size": 6, "first_lead": "3D", "first_lead_plays_it": false, "later_lead": "last", "exchange": [2, 1], "exchange_take": "best", "exchange_return": "choice", "points": "by-place", "rounds": 4, "target": 0, "forget_ranks": 0, "seats": 0, "titles": "daifugo", "vice_from": 4, "ceremony": false}, "players": ["Ada", "Margot", "Otto", "Bruno"], "bots": [null, "casual", "lowest", null]}
','{"id":"dce0e5f681fc0fc6f960b5f4","code":"C3PZW6","started":1798183615.6508486,"updated":1798183616.6026103,"rules":{"base":"daifugo","name":"Sunday"},"players":["Ada","Margot","Otto","Bruno"],"bots":[null,"casual","lowest",null],"points":[0,2,3,1],"standings":[2,1,3,0],"rounds_played":1,"is_over":false,"was_stopped":false}');
CREATE TABLE rounds (
	"match" VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	board TEXT NOT NULL, 
	lines TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY ("match", number), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('dce0e5f681fc0fc6f960b5f4',1,'{"players":["Ada","Margot","Otto","Bruno"],"bots":[null,"casual","lowest",null],"seating":[0,1,2,3],"ranks":null,"points":[0,0,0,0],"rounds":0,"last_order":[]}','{"type": "round", "seating": [0, 1, 2, 3], "ranks": null, "dealer": 1, "hands": [["6C", "6H", "6S", "9D", "JC", "QH"], ["3C", "5H", "8C", "8S", "QD", "AC"], ["5S", "8H", "JH", "KH", "2H", "X2"], ["7D", "8D", "TH", "TS", "QC", "2S"]], "aside": ["3D", "3H", "3S", "4D", "4C", "4H", "4S", "5D", "5C", "6D", "7C", "7H", "7S", "9C", "9H", "9S", "TD", "TC", "JD", "JS", "QS", "KD", "KC", "KS", "AD", "AH", "AS", "2D", "2C", "X1"]}
{"type": "play", "player": 1, "cards": ["3C"]}
{"type": "play", "player": 2, "cards": ["5S"]}
{"type": "play", "player": 3, "cards": ["8D"]}
{"type": "play", "player": 3, "cards": ["TS"]}
{"type": "play", "player": 0, "cards": ["QH"]}
{"type": "play", "player": 1, "cards": ["AC"]}
{"type": "play", "player": 2, "cards": ["2H"]}
{"type": "pass", "player": 3}
{"type": "pass", "player": 0}
{"type": "pass", "player": 1}
{"type": "play", "player": 2, "cards": ["8H"]}
{"type": "play", "player": 2, "cards": ["JH"]}
{"type": "play", "player": 3, "cards": ["2S"]}
{"type": "pass", "player": 0}
{"type": "pass", "player": 1}
{"type": "play", "player": 2, "cards": ["X2"]}
{"type": "pass", "player": 3}
{"type": "play", "player": 2, "cards": ["KH"]}
{"type": "pass", "player": 3}
{"type": "pass", "player": 0}
{"type": "pass", "player": 1}
{"type": "play", "player": 3, "cards": ["TH"]}
{"type": "play", "player": 0, "cards": ["JC"]}
{"type": "play", "player": 1, "cards": ["QD"]}
{"type": "pass", "player": 3}
{"type": "pass", "player": 0}
{"type": "play", "player": 1, "cards": ["8C", "8S"]}
{"type": "play", "player": 1, "cards": ["5H"]}
{"type": "play", "player": 3, "cards": ["QC"]}
{"type": "pass", "player": 0}
{"type": "play", "player": 3, "cards": ["7D"]}
{"type": "result", "order": [2, 1, 3, 0], "points": [0, 2, 3, 1]}
','{"order":[2,1,3,0],"points":[0,2,3,1]}');
CREATE TABLE seats (
	person VARCHAR(32) NOT NULL, 
	"match" VARCHAR(32) NOT NULL, 
	player INTEGER NOT NULL, 
	is_seated BOOLEAN NOT NULL, 
	PRIMARY KEY (person, "match"), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('ff5cb6f95c8a07f9884f436e90b78010','dce0e5f681fc0fc6f960b5f4',0,1);
INSERT INTO "seats" VALUES('010a43cb903442f6c416bde1c1d90b23','dce0e5f681fc0fc6f960b5f4',3,1);
CREATE TABLE steps (
	code VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	is_checkpoint BOOLEAN NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "steps" VALUES('C3PZW6',1,1.79818361532361078265e+09,1,'{"rules":{"base":"daifugo","name":"Sunday","card_order":"3456789TJQKA2","suit_order":"DCHS","decks":1,"equal":"no","match_top":true,"twos":"high","bigger_sets":"no","sequences":"suit","sequence_beats":"above","transparent":"none","trump_cards":[],"quad_bomb":false,"jokers":2,"joker":"wild","wild_ranks":[],"pure_beats_wild":false,"spade_three":true,"wild_effects":false,"wild_locks":false,"extra_ranks":false,"passing":"hard","turn_order":"seats","direction":"clockwise","suit_lock":"full","rank_lock":false,"four_clears":false,"complete_out_of_turn":false,"leader_may_pass":false,"beat_own_play":false,"revolution":"sets","revolution_sequence":4,"jack_back":false,"clear_ranks":["8"],"clear_pairs":[],"skip_ranks":[],"reverse_ranks":[],"seven_pass":false,"ten_discard":false,"queen_bomber":false,"sequence_effects":false,"finish_ban":["top","8","X","3S"],"offenders":"first-last","president_falls":"any","after_out":"next","stalemate":0,"opening":"none","reseat":false,"shuffle_seats":0,"dealer":"last","deal_from":"left","leftover":"deal","hand_size":6,"first_lead":"3D","first_lead_plays_it":false,"later_lead":"last","exchange":[2,1],"exchange_take":"best","exchange_return":"choice","points":"by-place","rounds":4,"target":0,"forget_ranks":0,"seats":0,"titles":"daifugo","vice_from":4,"ceremony":false},"room":{"members":[{"id":1,"name":"Ada","person":"ff5cb6f95c8a07f9884f436e90b78010","bot":null,"role":"player","player":null,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":2,"name":"Margot","person":null,"bot":"casual","role":"player","player":null,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":null,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false}],"settings":{"pace":"instant","turn_seconds":0,"claim_seconds":0,"hints":false},"host":1,"absent_host":null,"next_id":4,"is_paused":false,"is_locked":false,"removed":[],"hands_seen":[]},"game":null,"era":0,"is_fresh_deal":false,"clock":{"window":null,"held":[],"deadline":null,"is_hurried":false},"chat":[],"said":0,"reaction":null,"requests":[]}');
INSERT INTO "steps" VALUES('C3PZW6',2,1.79818361552707123751e+09,0,'{"room":{"members":[{"id":1,"name":"Ada","person":"ff5cb6f95c8a07f9884f436e90b78010","bot":null,"role":"player","player":null,"servers":[1442086497],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":2,"name":"Margot","person":null,"bot":"casual","role":"player","player":null,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":null,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false}],"settings":{"pace":"instant","turn_seconds":0,"claim_seconds":0,"hints":false},"host":1,"absent_host":null,"next_id":4,"is_paused":false,"is_locked":false,"removed":[],"hands_seen":[]}}');
INSERT INTO "steps" VALUES('C3PZW6',3,1.79818361561489772795e+09,0,'{"room":{"members":[{"id":1,"name":"Ada","person":"ff5cb6f95c8a07f9884f436e90b78010","bot":null,"role":"player","player":null,"servers":[1442086497],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":2,"name":"Margot","person":null,"bot":"casual","role":"player","player":null,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":null,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":4,"name":"Bruno","person":"010a43cb903442f6c416bde1c1d90b23","bot":null,"role":"player","player":null,"servers":[1442086497],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false}],"settings":{"pace":"instant","turn_seconds":0,"claim_seconds":0,"hints":false},"host":1,"absent_host":null,"next_id":5,"is_paused":false,"is_locked":false,"removed":[],"hands_seen":[]},"request":"cb30b57df22400a2"}');
INSERT INTO "steps" VALUES('C3PZW6',4,1.79818361565084862711e+09,1,'{"rules":{"base":"daifugo","name":"Sunday","card_order":"3456789TJQKA2","suit_order":"DCHS","decks":1,"equal":"no","match_top":true,"twos":"high","bigger_sets":"no","sequences":"suit","sequence_beats":"above","transparent":"none","trump_cards":[],"quad_bomb":false,"jokers":2,"joker":"wild","wild_ranks":[],"pure_beats_wild":false,"spade_three":true,"wild_effects":false,"wild_locks":false,"extra_ranks":false,"passing":"hard","turn_order":"seats","direction":"clockwise","suit_lock":"full","rank_lock":false,"four_clears":false,"complete_out_of_turn":false,"leader_may_pass":false,"beat_own_play":false,"revolution":"sets","revolution_sequence":4,"jack_back":false,"clear_ranks":["8"],"clear_pairs":[],"skip_ranks":[],"reverse_ranks":[],"seven_pass":false,"ten_discard":false,"queen_bomber":false,"sequence_effects":false,"finish_ban":["top","8","X","3S"],"offenders":"first-last","president_falls":"any","after_out":"next","stalemate":0,"opening":"none","reseat":false,"shuffle_seats":0,"dealer":"last","deal_from":"left","leftover":"deal","hand_size":6,"first_lead":"3D","first_lead_plays_it":false,"later_lead":"last","exchange":[2,1],"exchange_take":"best","exchange_return":"choice","points":"by-place","rounds":4,"target":0,"forget_ranks":0,"seats":0,"titles":"daifugo","vice_from":4,"ceremony":false},"room":{"members":[{"id":1,"name":"Ada","person":"ff5cb6f95c8a07f9884f436e90b78010","bot":null,"role":"player","player":0,"servers":[1442086497],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":2,"name":"Margot","person":null,"bot":"casual","role":"player","player":1,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":2,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":4,"name":"Bruno","person":"010a43cb903442f6c416bde1c1d90b23","bot":null,"role":"player","player":3,"servers":[1442086497],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false}],"settings":{"pace":"instant","turn_seconds":0,"claim_seconds":0,"hints":false},"host":1,"absent_host":null,"next_id":5,"is_paused":false,"is_locked":false,"removed":[],"hands_seen":[]},"game":{"id":"dce0e5f681fc0fc6f960b5f4","started":1798183615.6508486,"rules":{"base":"daifugo","name":"Sunday","card_order":"3456789TJQKA2","suit_order":"DCHS","decks":1,"equal":"no","match_top":true,"twos":"high","bigger_sets":"no","sequences":"suit","sequence_beats":"above","transparent":"none","trump_cards":[],"quad_bomb":false,"jokers":2,"joker":"wild","wild_ranks":[],"pure_beats_wild":false,"spade_three":true,"wild_effects":false,"wild_locks":false,"extra_ranks":false,"passing":"hard","turn_order":"seats","direction":"clockwise","suit_lock":"full","rank_lock":false,"four_clears":false,"complete_out_of_turn":false,"leader_may_pass":false,"beat_own_play":false,"revolution":"sets","revolution_sequence":4,"jack_back":false,"clear_ranks":["8"],"clear_pairs":[],"skip_ranks":[],"reverse_ranks":[],"seven_pass":false,"ten_discard":false,"queen_bomber":false,"sequence_effects":false,"finish_ban":["top","8","X","3S"],"offenders":"first-last","president_falls":"any","after_out":"next","stalemate":0,"opening":"none","reseat":false,"shuffle_seats":0,"dealer":"last","deal_from":"left","leftover":"deal","hand_size":6,"first_lead":"3D","first_lead_plays_it":false,"later_lead":"last","exchange":[2,1],"exchange_take":"best","exchange_return":"choice","points":"by-place","rounds":4,"target":0,"forget_ranks":0,"seats":0,"titles":"daifugo","vice_from":4,"ceremony":false},"board":{"players":["Ada","Margot","Otto","Bruno"],"bots":[null,"casual","lowest",null],"seating":[0,1,2,3],"ranks":null,"points":[0,0,0,0],"rounds":0,"last_order":[]},"facts":["{\"type\": \"round\", \"seating\": [0, 1, 2, 3], \"ranks\": null, \"dealer\": 1, \"hands\": [[\"6C\", \"6H\", \"6S\", \"9D\", \"JC\", \"QH\"], [\"3C\", \"5H\", \"8C\", \"8S\", \"QD\", \"AC\"], [\"5S\", \"8H\", \"JH\", \"KH\", \"2H\", \"X2\"], [\"7D\", \"8D\", \"TH\", \"TS\", \"QC\", \"2S\"]], \"aside\": [\"3D\", \"3H\", \"3S\", \"4D\", \"4C\", \"4H\", \"4S\", \"5D\", \"5C\", \"6D\", \"7C\", \"7H\", \"7S\", \"9C\", \"9H\", \"9S\", \"TD\", \"TC\", \"JD\", \"JS\", \"QS\", \"KD\", \"KC\", \"KS\", \"AD\", \"AH\", \"AS\", \"2D\", \"2C\", \"X1\"]}"],"earlier":[]},"era":2,"is_fresh_deal":true,"clock":{"window":null,"held":[],"deadline":null,"is_hurried":false},"chat":[],"said":0,"reaction":null,"requests":["cb30b57df22400a2","d306a5877a9b52d0"]}');
INSERT INTO "steps" VALUES('C3PZW6',5,1.79818361573481774328e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 1, \"cards\": [\"3C\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',6,1.79818361575974106783e+09,0,'{"said":{"member":4,"name":"Bruno","text":"\u00c7a va ?"},"request":"2f4f203aa9a07486"}');
INSERT INTO "steps" VALUES('C3PZW6',7,1.79818361577941632266e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 2, \"cards\": [\"5S\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',8,1.79818361580769705771e+09,0,'{"reaction":{"member":1,"reaction":"wow"},"request":"6a1ebda582031a9c"}');
INSERT INTO "steps" VALUES('C3PZW6',9,1.79818361583068776123e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 3, \"cards\": [\"8D\"]}"],"request":"f9b15979ca4ddeeb"}');
INSERT INTO "steps" VALUES('C3PZW6',10,1.79818361587871742247e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 3, \"cards\": [\"TS\"]}"],"request":"2f718a665ed96523"}');
INSERT INTO "steps" VALUES('C3PZW6',11,1.7981836158987364769e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 0, \"cards\": [\"QH\"]}"],"request":"c9031296d0aaf8b2"}');
INSERT INTO "steps" VALUES('C3PZW6',12,1.79818361591565203669e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 1, \"cards\": [\"AC\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',13,1.79818361594791388514e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 2, \"cards\": [\"2H\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',14,1.79818361597463297844e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 3}"],"request":"728a2bff98ce5357"}');
INSERT INTO "steps" VALUES('C3PZW6',15,1798183616.00372,0,'{"facts":["{\"type\": \"pass\", \"player\": 0}"],"request":"108e227aac3a6a7a"}');
INSERT INTO "steps" VALUES('C3PZW6',16,1.79818361603590631488e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 1}"]}');
INSERT INTO "steps" VALUES('C3PZW6',17,1.79818361605973505972e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 2, \"cards\": [\"8H\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',18,1.79818361608726835255e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 2, \"cards\": [\"JH\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',19,1.79818361611193633081e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 3, \"cards\": [\"2S\"]}"],"request":"4e19668c1fecf90b"}');
INSERT INTO "steps" VALUES('C3PZW6',20,1.79818361613464117046e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 0}"],"request":"53da1ea921cca8c9"}');
INSERT INTO "steps" VALUES('C3PZW6',21,1.79818361626734542842e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 1}"]}');
INSERT INTO "steps" VALUES('C3PZW6',22,1.79818361628578090669e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 2, \"cards\": [\"X2\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',23,1.79818361631480979918e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 3}"],"request":"05063b25cb688d4f"}');
INSERT INTO "steps" VALUES('C3PZW6',24,1.79818361632740664484e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 2, \"cards\": [\"KH\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',25,1.79818361635066127773e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 3}"],"request":"22935ad2d8dc1236"}');
INSERT INTO "steps" VALUES('C3PZW6',26,1.79818361637476181987e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 0}"],"request":"929a3dc822a48e19"}');
INSERT INTO "steps" VALUES('C3PZW6',27,1.79818361639003062245e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 1}"]}');
INSERT INTO "steps" VALUES('C3PZW6',28,1.79818361641880965226e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 3, \"cards\": [\"TH\"]}"],"request":"dc6fc92dee0b96aa"}');
INSERT INTO "steps" VALUES('C3PZW6',29,1.79818361644081449509e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 0, \"cards\": [\"JC\"]}"],"request":"6b92d5aac652cc14"}');
INSERT INTO "steps" VALUES('C3PZW6',30,1.79818361646301150321e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 1, \"cards\": [\"QD\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',31,1.79818361648405241962e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 3}"],"request":"9d667bccfbdf4afe"}');
INSERT INTO "steps" VALUES('C3PZW6',32,1.79818361650283193588e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 0}"],"request":"01b0953f96bad966"}');
INSERT INTO "steps" VALUES('C3PZW6',33,1.79818361651945972444e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 1, \"cards\": [\"8C\", \"8S\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',34,1.79818361653589534757e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 1, \"cards\": [\"5H\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',35,1.79818361656274557113e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 3, \"cards\": [\"QC\"]}"],"request":"433e984963d83356"}');
INSERT INTO "steps" VALUES('C3PZW6',36,1.79818361658313369752e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 0}"],"request":"0089cd09cadba286"}');
INSERT INTO "steps" VALUES('C3PZW6',37,1.79818361660261034958e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 3, \"cards\": [\"7D\"]}","{\"type\": \"result\", \"order\": [2, 1, 3, 0], \"points\": [0, 2, 3, 1]}"],"request":"8dd3b15effbefbc3"}');
INSERT INTO "steps" VALUES('C3PZW6',38,1.79818361663472700119e+09,1,'{"rules":{"base":"daifugo","name":"Sunday","card_order":"3456789TJQKA2","suit_order":"DCHS","decks":1,"equal":"no","match_top":true,"twos":"high","bigger_sets":"no","sequences":"suit","sequence_beats":"above","transparent":"none","trump_cards":[],"quad_bomb":false,"jokers":2,"joker":"wild","wild_ranks":[],"pure_beats_wild":false,"spade_three":true,"wild_effects":false,"wild_locks":false,"extra_ranks":false,"passing":"hard","turn_order":"seats","direction":"clockwise","suit_lock":"full","rank_lock":false,"four_clears":false,"complete_out_of_turn":false,"leader_may_pass":false,"beat_own_play":false,"revolution":"sets","revolution_sequence":4,"jack_back":false,"clear_ranks":["8"],"clear_pairs":[],"skip_ranks":[],"reverse_ranks":[],"seven_pass":false,"ten_discard":false,"queen_bomber":false,"sequence_effects":false,"finish_ban":["top","8","X","3S"],"offenders":"first-last","president_falls":"any","after_out":"next","stalemate":0,"opening":"none","reseat":false,"shuffle_seats":0,"dealer":"last","deal_from":"left","leftover":"deal","hand_size":6,"first_lead":"3D","first_lead_plays_it":false,"later_lead":"last","exchange":[2,1],"exchange_take":"best","exchange_return":"choice","points":"by-place","rounds":4,"target":0,"forget_ranks":0,"seats":0,"titles":"daifugo","vice_from":4,"ceremony":false},"room":{"members":[{"id":1,"name":"Ada","person":"ff5cb6f95c8a07f9884f436e90b78010","bot":null,"role":"player","player":0,"servers":[1442086497],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":2,"name":"Margot","person":null,"bot":"casual","role":"player","player":1,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":2,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":4,"name":"Bruno","person":"010a43cb903442f6c416bde1c1d90b23","bot":null,"role":"player","player":3,"servers":[1442086497],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false}],"settings":{"pace":"instant","turn_seconds":0,"claim_seconds":0,"hints":false},"host":1,"absent_host":null,"next_id":5,"is_paused":false,"is_locked":false,"removed":[],"hands_seen":[]},"game":{"id":"dce0e5f681fc0fc6f960b5f4","started":1798183615.6508486,"rules":{"base":"daifugo","name":"Sunday","card_order":"3456789TJQKA2","suit_order":"DCHS","decks":1,"equal":"no","match_top":true,"twos":"high","bigger_sets":"no","sequences":"suit","sequence_beats":"above","transparent":"none","trump_cards":[],"quad_bomb":false,"jokers":2,"joker":"wild","wild_ranks":[],"pure_beats_wild":false,"spade_three":true,"wild_effects":false,"wild_locks":false,"extra_ranks":false,"passing":"hard","turn_order":"seats","direction":"clockwise","suit_lock":"full","rank_lock":false,"four_clears":false,"complete_out_of_turn":false,"leader_may_pass":false,"beat_own_play":false,"revolution":"sets","revolution_sequence":4,"jack_back":false,"clear_ranks":["8"],"clear_pairs":[],"skip_ranks":[],"reverse_ranks":[],"seven_pass":false,"ten_discard":false,"queen_bomber":false,"sequence_effects":false,"finish_ban":["top","8","X","3S"],"offenders":"first-last","president_falls":"any","after_out":"next","stalemate":0,"opening":"none","reseat":false,"shuffle_seats":0,"dealer":"last","deal_from":"left","leftover":"deal","hand_size":6,"first_lead":"3D","first_lead_plays_it":false,"later_lead":"last","exchange":[2,1],"exchange_take":"best","exchange_return":"choice","points":"by-place","rounds":4,"target":0,"forget_ranks":0,"seats":0,"titles":"daifugo","vice_from":4,"ceremony":false},"board":{"players":["Ada","Margot","Otto","Bruno"],"bots":[null,"casual","lowest",null],"seating":[0,1,2,3],"ranks":[2,1,3,0],"points":[0,2,3,1],"rounds":1,"last_order":[2,1,3,0]},"facts":["{\"type\": \"round\", \"seating\": [0, 1, 2, 3], \"ranks\": [2, 1, 3, 0], \"dealer\": 0, \"hands\": [[\"5C\", \"9D\", \"TD\", \"JS\", \"AD\", \"X1\"], [\"3S\", \"6H\", \"7S\", \"9S\", \"QH\", \"2H\"], [\"3C\", \"7D\", \"9C\", \"9H\", \"JH\", \"KC\"], [\"5S\", \"TH\", \"AH\", \"2C\", \"2S\", \"X2\"]], \"aside\": [\"3D\", \"3H\", \"4D\", \"4C\", \"4H\", \"4S\", \"5D\", \"5H\", \"6D\", \"6C\", \"6S\", \"7C\", \"7H\", \"8D\", \"8C\", \"8H\", \"8S\", \"TC\", \"TS\", \"JD\", \"JC\", \"QD\", \"QC\", \"QS\", \"KD\", \"KH\", \"KS\", \"AC\", \"AS\", \"2D\"]}","{\"type\": \"give\", \"player\": 0, \"to\": 2, \"cards\": [\"AD\", \"X1\"]}","{\"type\": \"give\", \"player\": 3, \"to\": 1, \"cards\": [\"X2\"]}"],"earlier":[{"round":1,"order":[2,1,3,0],"points":[0,2,3,1]}]},"era":3,"is_fresh_deal":true,"clock":{"window":null,"held":[],"deadline":null,"is_hurried":false},"chat":[{"member":4,"name":"Bruno","text":"\u00c7a va ?"}],"said":1,"reaction":null,"requests":["cb30b57df22400a2","d306a5877a9b52d0","2f4f203aa9a07486","6a1ebda582031a9c","f9b15979ca4ddeeb","2f718a665ed96523","c9031296d0aaf8b2","728a2bff98ce5357","108e227aac3a6a7a","4e19668c1fecf90b","53da1ea921cca8c9","05063b25cb688d4f","22935ad2d8dc1236","929a3dc822a48e19","dc6fc92dee0b96aa","6b92d5aac652cc14","9d667bccfbdf4afe","01b0953f96bad966","433e984963d83356","0089cd09cadba286","8dd3b15effbefbc3","b0405cfa54f26cd2"]}');
INSERT INTO "steps" VALUES('C3PZW6',39,1798183616.66322,0,'{"facts":["{\"type\": \"give\", \"player\": 2, \"to\": 0, \"cards\": [\"3C\", \"7D\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',40,1.79818361667955160139e+09,0,'{"facts":["{\"type\": \"give\", \"player\": 1, \"to\": 3, \"cards\": [\"3S\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',41,1.79818361672352671626e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 0, \"cards\": [\"5C\"]}"],"request":"8216110b641d8a14"}');
INSERT INTO "steps" VALUES('C3PZW6',42,1.79818361674343228338e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 1, \"cards\": [\"6H\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',43,1.79818361676670312879e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 2, \"cards\": [\"9C\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',44,1.79818361685873341561e+09,0,'{"facts":["{\"type\": \"pass\", \"player\": 3}"],"request":"a2f782cbb7bf1a7d"}');
INSERT INTO "steps" VALUES('C3PZW6',45,1.79818361695474386217e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 0, \"cards\": [\"JS\"]}"],"request":"42f5b47391d255b5"}');
INSERT INTO "steps" VALUES('C3PZW6',46,1.79818361698784637452e+09,0,'{"facts":["{\"type\": \"play\", \"player\": 1, \"cards\": [\"QH\"]}"]}');
INSERT INTO "steps" VALUES('C3PZW6',47,1.79818361708712029459e+09,0,'{"room":{"members":[{"id":1,"name":"Ada","person":"ff5cb6f95c8a07f9884f436e90b78010","bot":null,"role":"player","player":0,"servers":[1442086497],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":2,"name":"Margot","person":null,"bot":"casual","role":"player","player":1,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":3,"name":"Otto","person":null,"bot":"lowest","role":"player","player":2,"servers":[],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false},{"id":4,"name":"Bruno","person":"010a43cb903442f6c416bde1c1d90b23","bot":null,"role":"player","player":3,"servers":[1442086497],"is_covered":false,"is_away":false,"is_leaving":false,"is_ready":false}],"settings":{"pace":"instant","turn_seconds":0,"claim_seconds":0,"hints":false},"host":1,"absent_host":null,"next_id":5,"is_paused":true,"is_locked":false,"removed":[],"hands_seen":[]},"request":"2b20a3267c03f5af"}');
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('C3PZW6',1.79818361532361078265e+09);
CREATE INDEX ix_matches_code ON matches (code);
CREATE INDEX ix_seats_match ON seats ("match");
COMMIT;
