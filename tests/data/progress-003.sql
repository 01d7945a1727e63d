BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'quizbank','001_event_log','2027-01-02 18:26:32.693102+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'quizbank','002_derived_tables','2027-01-02 18:26:32.693567+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'quizbank','003_keys_and_recovery','2027-01-02 18:26:32.693899+00:00');
CREATE TABLE calibrations (bank TEXT, day INTEGER, calibration TEXT, PRIMARY KEY (bank, day)) WITHOUT ROWID;
INSERT INTO "calibrations" VALUES('released',741140,'[[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [-0.1874622195712301, 0.005792622103260041, 0.004853657017388804, 0.0, 0.04158045098059465, 0.0, 0.0, -0.046772010871065396], [0.23973598121641376, 0.0011417367359803428, 0.0002786953841886348, 0.0, 0.0023875357733884233, 0.0, 0.0, -0.0026856334290384807], [0.0011417367359803426, 0.062453949397508014, -2.956114855183358e-05, 0.0, -0.00025324531253155297, 0.0, 0.0, 0.00028486445508491584], [0.0002786953841886348, -2.956114855183358e-05, 0.02253778418974087, 0.0, -6.181661450119723e-05, 0.0, 0.0, 6.953477649417037e-05], [0.0, 0.0, 0.0, 0.062625, 0.0, 0.0, 0.0, 0.0], [0.0023875357733884233, -0.00025324531253155297, -6.181661450119723e-05, 0.0, 0.03955042761780556, 0.0, 0.0, 0.0005956925582306445], [0.0, 0.0, 0.0, 0.0, 0.0, 0.022545, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.09018, 0.0], [-0.0026856334290384803, 0.00028486445508491584, 6.953477649417037e-05, 0.0, 0.0005956925582306445, 0.0, 0.0, 0.061829931779182015]]');
CREATE TABLE "compared_copies" (
   "name" TEXT PRIMARY KEY
);
CREATE TABLE day_totals (bank TEXT, day INTEGER, answers INTEGER, correct INTEGER, crammed INTEGER, duration_ms INTEGER,
        new INTEGER, known INTEGER, reviews INTEGER, remembered INTEGER, PRIMARY KEY (bank, day)) WITHOUT ROWID;
INSERT INTO "day_totals" VALUES('released',741137,3,3,0,24000,3,3,0,0);
INSERT INTO "day_totals" VALUES('released',741140,3,2,1,28000,1,1,2,1);
CREATE TABLE "derived_with" (
   "model_version" INTEGER
);
INSERT INTO "derived_with" VALUES(1);
CREATE TABLE "events" (
   "id" TEXT PRIMARY KEY NOT NULL,
   "at" TEXT NOT NULL,
   "day" TEXT NOT NULL,
   "event" TEXT NOT NULL,
   "bank" TEXT NOT NULL,
   "item" TEXT NOT NULL,
   "detail" TEXT NOT NULL
);
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000000','2030-03-01T10:00:01.000000Z','2030-03-01','answer','released','q0','{"correct": true, "rating": 3, "mode": "study", "lang": "en", "seed": 1, "response": null, "chance": 0.0, "duration_ms": 8000, "predicted": null, "due": "2030-03-03"}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000001','2030-03-01T10:00:02.000000Z','2030-03-01','answer','released','pick','{"correct": true, "rating": 3, "mode": "study", "lang": "en", "seed": 1, "response": null, "chance": 0.5, "duration_ms": 8000, "predicted": null, "due": "2030-03-02"}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000002','2030-03-01T10:00:03.000000Z','2030-03-01','answer','released','q1','{"correct": false, "rating": 1, "mode": "study", "lang": "en", "seed": 1, "response": null, "chance": 0.0, "duration_ms": 8000, "predicted": null, "due": "2030-03-01"}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000003','2030-03-01T10:00:03.000001Z','2030-03-01','regrade','released','q1','{"target": "abaa1995c7c74b1b867e052a00000002", "correct": true, "rating": 3, "due": "2030-03-03"}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000004','2030-03-01T10:00:04.000000Z','2030-03-01','answer','released','q2','{"correct": true, "rating": 3, "mode": "study", "lang": "en", "seed": 1, "response": null, "chance": 0.0, "duration_ms": 8000, "predicted": null, "due": "2030-03-03"}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000005','2030-03-01T10:00:04.000001Z','2030-03-01','undo','released','q2','{"target": "abaa1995c7c74b1b867e052a00000004"}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000006','2030-03-04T10:00:05.000000Z','2030-03-04','answer','released','q0','{"correct": false, "rating": 1, "mode": "exam", "lang": "en", "seed": 1, "response": null, "chance": 0.0, "duration_ms": 8000, "predicted": 0.8809479557659419, "due": "2030-03-04"}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000007','2030-03-04T10:00:06.000000Z','2030-03-04','answer','released','pick','{"correct": true, "rating": 4, "mode": "study", "lang": "en", "seed": 1, "response": null, "chance": 0.5, "duration_ms": 8000, "predicted": 0.7560776735726761, "due": "2030-03-19"}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000008','2030-03-04T10:00:07.000000Z','2030-03-04','answer','released','q1','{"correct": true, "rating": 3, "mode": "cram", "lang": "en", "seed": 1, "response": null, "chance": 0.0, "duration_ms": 8000, "predicted": 0.8464507169112474, "due": null}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000009','2030-03-04T10:00:07.000000Z','2030-03-04','suspend','released','q2','{}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a0000000c','2030-03-04T10:00:07.000000Z','2030-03-04','flag','released','q0','{"note": ""}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a0000000e','2030-03-04T10:00:07.000000Z','2030-03-04','flag','released','pick','{"note": "\u0391\u03c3\u03b1\u03c6\u03ad\u03c2"}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000010','2030-03-04T10:00:07.000000Z','2030-03-04','target_recall','released','','{"recall": 0.85}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a0000000a','2030-03-04T10:00:07.000001Z','2030-03-04','unsuspend','released','q2','{}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a0000000b','2030-03-04T10:00:07.000001Z','2030-03-04','suspend','released','q1','{}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a0000000d','2030-03-04T10:00:07.000001Z','2030-03-04','unflag','released','q0','{}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000011','2030-03-04T10:00:07.000001Z','2030-03-04','allowance','released','','{"new_per_day": 5}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a0000000f','2030-03-04T10:00:07.000002Z','2030-03-04','reset','released','q1','{}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000012','2030-03-04T10:00:07.000002Z','2030-03-04','unplan','released','','{}');
INSERT INTO "events" VALUES('abaa1995c7c74b1b867e052a00000013','2030-03-04T10:00:07.000003Z','2030-03-04','plan','released','','{"start": "2030-03-04", "exam": "2030-04-01", "per_day": 20, "parts": [], "final_per_day": 60}');
INSERT INTO "events" VALUES('23e6b03c1b3d4886adb671f600000000','2030-03-04T11:00:07.000003Z','2030-03-04','answer','released','judged','{"correct": true, "rating": 3, "mode": "study", "lang": "en", "seed": 1, "response": "an", "chance": 0.0, "duration_ms": 4000, "predicted": null, "due": "2030-03-06", "key": "en:accepted e8b7b", "self_judged": true}');
INSERT INTO "events" VALUES('23e6b03c1b3d4886adb671f600000001','2030-03-04T11:00:07.000004Z','2030-03-04','flag','released','judged','{"note": "clock", "clock": "2030-03-04T10:55:07.000003Z"}');
INSERT INTO "events" VALUES('23e6b03c1b3d4886adb671f600000002','2030-03-04T11:00:07.000003Z','2030-03-04','leave_out','released','','{"targets": ["gone", "abaa1995c7c74b1b867e052a00000007"]}');
INSERT INTO "events" VALUES('23e6b03c1b3d4886adb671f600000003','2030-03-04T11:01:07.000003Z','2030-03-04','bring_back','released','','{"target": "23e6b03c1b3d4886adb671f600000002", "targets": ["abaa1995c7c74b1b867e052a00000007"]}');
CREATE TABLE item_days (bank TEXT, item TEXT, day INTEGER, answers INTEGER, correct INTEGER, crammed INTEGER, duration_ms INTEGER,
        new INTEGER, known INTEGER, reviews INTEGER, remembered INTEGER, at REAL, trial BLOB, PRIMARY KEY (bank, day, item)) WITHOUT ROWID;
INSERT INTO "item_days" VALUES('released','pick',741137,1,1,0,8000,1,1,0,0,1898589602.0,NULL);
INSERT INTO "item_days" VALUES('released','q0',741137,1,1,0,8000,1,1,0,0,1898589601.0,NULL);
INSERT INTO "item_days" VALUES('released','q1',741137,1,1,0,8000,1,1,0,0,1898589603.0,NULL);
INSERT INTO "item_days" VALUES('released','judged',741140,1,1,0,4000,1,1,0,0,1.89885240700000309946e+09,NULL);
INSERT INTO "item_days" VALUES('released','pick',741140,1,1,0,8000,0,0,1,1,1898848806.0,X'01000000000000E03F0000803FC2133ABF114B93BE000000001872B1BF00000000000000000000803F');
INSERT INTO "item_days" VALUES('released','q0',741140,1,0,0,8000,0,0,1,0,1898848805.0,X'0000000000000000000000803F547C48BE114B93BE000000001872B1BF00000000000000000000803F');
INSERT INTO "item_days" VALUES('released','q1',741140,0,0,1,8000,0,0,0,0,1898848807.0,NULL);
CREATE TABLE item_marks (bank TEXT, item TEXT, suspended INTEGER, flag TEXT, PRIMARY KEY (bank, item)) WITHOUT ROWID;
INSERT INTO "item_marks" VALUES('released','judged',0,'clock');
INSERT INTO "item_marks" VALUES('released','pick',0,'Ασαφές');
INSERT INTO "item_marks" VALUES('released','q1',1,NULL);
CREATE TABLE item_state (bank TEXT, item TEXT, due INTEGER, state BLOB, "key" TEXT, PRIMARY KEY (bank, item)) WITHOUT ROWID;
INSERT INTO "item_state" VALUES('released','judged',741142,X'C1CAA145B67302409C31957EE0F10040144F0B00144F0B00164F0B00010000000000000000000000010000000000000000000000A00F000000000000','en:accepted e8b7b');
INSERT INTO "item_state" VALUES('released','pick',741155,X'A040FDECBF163040987561655513F63F114F0B00144F0B00234F0B0002000000000000000000000002000000000000000000E03F401F000000000000','');
INSERT INTO "item_state" VALUES('released','q0',741140,X'C996B5B71461E43F3AEACF86F8931D40114F0B00144F0B00144F0B00020000000100000001000000000000000000000000000000401F000000000000','');
CREATE TABLE "log_base" (
   "place" INTEGER,
   "id" TEXT
);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_events_bank_item_at"
    ON "events" ("bank", "item", "at");
CREATE INDEX item_state_by_due ON item_state (bank, due);
CREATE INDEX item_days_by_item ON item_days (bank, item);
CREATE INDEX events_but_answers ON events (event, bank, item) WHERE event != 'answer';
COMMIT;
