BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'quizbank','001_event_log','2027-01-02 11:48:15.899252+00:00');
CREATE TABLE "events" (
   "id" TEXT PRIMARY KEY NOT NULL,
   "at" TEXT NOT NULL,
   "day" TEXT NOT NULL,
   "event" TEXT NOT NULL,
   "bank" TEXT NOT NULL,
   "item" TEXT NOT NULL,
   "detail" TEXT NOT NULL
);
INSERT INTO "events" VALUES('f46281992d314dd1b94de3a300000000','2027-01-02T11:48:15.915777Z','2027-01-02','answer','released','typed','{"correct": true, "rating": 3, "mode": "study", "lang": "en", "seed": 2003324625, "response": "a", "chance": 0.0, "duration_ms": 0, "predicted": null, "due": "2027-01-04"}');
INSERT INTO "events" VALUES('f46281992d314dd1b94de3a300000001','2027-01-02T11:48:15.918127Z','2027-01-02','answer','released','overruled','{"correct": false, "rating": 1, "mode": "study", "lang": "en", "seed": 4100918822, "response": "b", "chance": 0.0, "duration_ms": 0, "predicted": null, "due": "2027-01-02"}');
INSERT INTO "events" VALUES('f46281992d314dd1b94de3a300000002','2027-01-02T11:48:15.919796Z','2027-01-02','regrade','released','overruled','{"target": "f46281992d314dd1b94de3a300000001", "correct": true, "rating": 3, "due": "2027-01-04"}');
INSERT INTO "events" VALUES('f46281992d314dd1b94de3a300000003','2027-01-02T11:48:15.920704Z','2027-01-02','answer','released','undone','{"correct": true, "rating": 3, "mode": "study", "lang": "en", "seed": 3765788269, "response": "a", "chance": 0.0, "duration_ms": 1, "predicted": null, "due": "2027-01-04"}');
INSERT INTO "events" VALUES('f46281992d314dd1b94de3a300000004','2027-01-02T11:48:15.922122Z','2027-01-02','undo','released','undone','{"target": "f46281992d314dd1b94de3a300000003"}');
INSERT INTO "events" VALUES('7f0d0a59167b4427adcb57df00000000','2027-01-02T11:48:16.253848Z','2027-01-02','answer','released','typed','{"correct": true, "rating": 3, "mode": "cram", "lang": "en", "seed": 1066698116, "response": "a", "chance": 0.0, "duration_ms": 1, "predicted": 1.0, "due": null}');
INSERT INTO "events" VALUES('c80e8d73d5184fbbb533f88300000000','2027-01-02T11:48:16.622954Z','2027-01-02','answer','released','missed','{"correct": false, "rating": 1, "mode": "study", "lang": "en", "seed": 404059184, "response": "x", "chance": 0.0, "duration_ms": 1, "predicted": null, "due": "2027-01-02"}');
CREATE TABLE "item_state" (
   "bank" TEXT,
   "item" TEXT,
   "stability" REAL,
   "difficulty" REAL,
   "last_day" TEXT,
   "due" TEXT,
   "reviews" INTEGER,
   "misses" INTEGER,
   PRIMARY KEY ("bank", "item")
);
INSERT INTO "item_state" VALUES('released','overruled',2.3065,2.11810397045901588342e+00,'2027-01-02','2027-01-04',1,0);
INSERT INTO "item_state" VALUES('released','typed',2.3065,2.11810397045901588342e+00,'2027-01-02','2027-01-04',1,0);
INSERT INTO "item_state" VALUES('released','missed',0.212,6.4133,'2027-01-02','2027-01-02',1,1);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_events_bank_item_at"
    ON "events" ("bank", "item", "at");
CREATE INDEX "idx_events_bank_day"
    ON "events" ("bank", "day");
COMMIT;
