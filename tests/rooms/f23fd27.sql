-- A game in mid-call and a lobby, as release f23fd27 stored them; f23fd27.json is what each room's first player saw.
-- Never edit either.
CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        touched INTEGER NOT NULL, -- seconds since 1970
        record TEXT NOT NULL      -- JSON: seats, clock and the set-up of the game
    ) STRICT;
INSERT INTO "rooms" VALUES('BCDFGH',1798691310,'{"seats":[{"name":"Ana","bot":null,"token":"9ca5bbcce2060f95e1ed120280acab2c","ticket":"aaaaaaaaaaaaaaaa"},{"name":"Željko","bot":null,"token":"6e2454bfa27e5deba085c1e9d8f29711","ticket":"bbbbbbbbbbbbbbbb"},{"name":"","bot":"easy","token":null}],"clock":"off","setup":{"seed":{"tiles":1663846109888364464,"deck":16349187868538166683,"hands":[4136728792396942414,2267202745700209548,7951898245750834467,17283216439357690547,10503996843593759628,4482331233989361750],"bots":5155648281442097360},"clock":"off","seats":[null,null,"easy"]}}');
INSERT INTO "rooms" VALUES('DDDDDD',1798691311,'{"seats":[{"name":"Cy","bot":null,"token":"933f966ba18f1d0f65eafaaa7acd03f3"},{"name":"","bot":"hard","token":null}],"clock":"slow","setup":null}');
CREATE TABLE log (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,      -- JSON: a time and an event
        PRIMARY KEY (code, number)
    ) STRICT, WITHOUT ROWID;
INSERT INTO "log" VALUES('BCDFGH',0,'[303,{"act":[0,"ready"]}]');
INSERT INTO "log" VALUES('BCDFGH',1,'[605,{"act":[1,"ready"]}]');
INSERT INTO "log" VALUES('BCDFGH',2,'[605,"time-up"]');
INSERT INTO "log" VALUES('BCDFGH',3,'[908,{"act":[0,"call"]}]');
INSERT INTO "log" VALUES('BCDFGH',4,'[1210,{"act":[0,{"play":{"field":{"at":[2,2]}}}]}]');
INSERT INTO "log" VALUES('BCDFGH',5,'[1511,{"act":[0,"take-back"]}]');
INSERT INTO "log" VALUES('BCDFGH',6,'[1812,{"act":[0,{"show":{"from":[1,0],"way":"across","cards":[]}}]}]');
INSERT INTO "log" VALUES('BCDFGH',7,'[2119,{"act":[1,"pass"]}]');
INSERT INTO "log" VALUES('BCDFGH',8,'[25764,{"act":[2,"call"]}]');
INSERT INTO "log" VALUES('BCDFGH',9,'[29164,{"act":[2,{"show":{"from":[2,1],"way":"down","cards":[{"field":{"at":[2,1]}},{"field":{"at":[6,1]}}]}}]}]');
INSERT INTO "log" VALUES('BCDFGH',10,'[29279,{"act":[0,"ready"]}]');
INSERT INTO "log" VALUES('BCDFGH',11,'[29580,{"act":[1,"ready"]}]');
INSERT INTO "log" VALUES('BCDFGH',12,'[29580,"time-up"]');
INSERT INTO "log" VALUES('BCDFGH',13,'[29883,{"act":[0,"call"]}]');
INSERT INTO "log" VALUES('BCDFGH',14,'[30185,{"act":[0,{"play":{"field":{"at":[2,2]}}}]}]');
INSERT INTO "log" VALUES('BCDFGH',15,'[30487,{"act":[0,"take-back"]}]');
INSERT INTO "log" VALUES('BCDFGH',16,'[30788,{"act":[0,{"show":{"from":[1,0],"way":"across","cards":[]}}]}]');
INSERT INTO "log" VALUES('BCDFGH',17,'[31092,{"act":[1,"pass"]}]');
INSERT INTO "log" VALUES('BCDFGH',18,'[69635,{"act":[2,"call"]}]');
INSERT INTO "log" VALUES('BCDFGH',19,'[73035,{"act":[2,{"play":{"swap":{"at":[7,7],"with":[1,5]}}}]}]');
INSERT INTO "log" VALUES('BCDFGH',20,'[74735,{"act":[2,{"show":{"from":[5,7],"way":"down","cards":[{"field":{"at":[5,7]}},{"field":{"at":[8,7]}}]}}]}]');
INSERT INTO "log" VALUES('BCDFGH',21,'[74749,{"act":[0,"ready"]}]');
INSERT INTO "log" VALUES('BCDFGH',22,'[75052,{"act":[1,"ready"]}]');
INSERT INTO "log" VALUES('BCDFGH',23,'[75052,"time-up"]');
INSERT INTO "log" VALUES('BCDFGH',24,'[75354,{"act":[1,"call"]}]');
INSERT INTO "log" VALUES('BCDFGH',25,'[75654,{"act":[1,{"play":{"field":{"at":[8,8]}}}]}]');
PRAGMA user_version = 1;
