-- A store as format 1 has it, with made-up content. Every later planvet must open it: never regenerate it.
PRAGMA application_id = 1886807412;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (key TEXT NOT NULL, instance TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (key, instance, value));
INSERT INTO "answers" VALUES('Bowl.madeOf','one','glass');
CREATE TABLE contents (id INTEGER PRIMARY KEY, json TEXT NOT NULL, sha256 TEXT NOT NULL, logic TEXT NOT NULL);
INSERT INTO "contents" VALUES(1,'{"draft":{"axioms":[["Declaration",[["Class","https://planvet.example/workspace#Quince"]],[]],["SubClassOf",["https://planvet.example/workspace#Quince","https://planvet.example/terms#Fruit"],[]],["AnnotationAssertion",["http://www.w3.org/2000/01/rdf-schema#label","https://planvet.example/workspace#Quince",{"text":"quince","datatype":"http://www.w3.org/2001/XMLSchema#string","language":""}],[]],["Declaration",[["Class","https://planvet.example/workspace#QuinceHeated"]],[]],["SubClassOf",["https://planvet.example/workspace#QuinceHeated","https://planvet.example/terms#Hazard"],[]],["AnnotationAssertion",["http://www.w3.org/2000/01/rdf-schema#label","https://planvet.example/workspace#QuinceHeated",{"text":"QuinceHeated","datatype":"http://www.w3.org/2001/XMLSchema#string","language":""}],[]],["AnnotationAssertion",["https://planvet.example/terms#sentence","https://planvet.example/workspace#QuinceHeated",{"text":"Never put a quince in the microwave.","datatype":"http://www.w3.org/2001/XMLSchema#string","language":""}],[]],["AnnotationAssertion",["https://planvet.example/terms#severity","https://planvet.example/workspace#QuinceHeated",{"text":"high","datatype":"http://www.w3.org/2001/XMLSchema#string","language":""}],[]],["DLSafeRule",[["Body",["ClassAtom","https://planvet.example/workspace#Quince",["Variable","urn:swrl:var#x"]],["ClassAtom","https://planvet.example/terms#Microwave",["Variable","urn:swrl:var#y"]],["ObjectPropertyAtom","https://planvet.example/terms#within",["Variable","urn:swrl:var#x"],["Variable","urn:swrl:var#y"]]],["Head",["ClassAtom","https://planvet.example/workspace#QuinceHeated",["Variable","urn:swrl:var#x"]]]],[]]],"origin":"manual","drafter":"patterns","quote":{"title":"Steam oven guide","digest":"5a054dd8bfb31aae416b95b70e86dddd8fc30629d3b7410af7cd140e64d7b6ca","page":4,"section":"","start":130,"end":166,"exact":"Never put a quince in the microwave.","prefix":"e while the microwave runs.\nUse\n","suffix":"\nKeep quinces out of the sink."},"grounds":"","prompt":"","reply":"","notes":[],"replaces":[]},"vetting":{"sentence":"A sentence.","manchester":"Class: A","faults":[],"conflicts":[],"entailed":"","remarks":[],"example":null}}','b58d8fcd36d24600d202c24af8be0f52abbc9efecf4a6d340e6c389b2d22fcbc','fa2e2f2e544fa64a662909b2c07802eb1648713c847182a1fa4974cfc5a9ff92');
INSERT INTO "contents" VALUES(2,'{"draft":{"axioms":[["SubClassOf",["https://planvet.example/workspace#Wok","https://planvet.example/terms#Pan"],[]]],"origin":"manual","drafter":"patterns","quote":null,"grounds":"","prompt":"","reply":"","notes":[],"replaces":[]},"vetting":{"sentence":"A sentence.","manchester":"Class: A","faults":[],"conflicts":[],"entailed":"","remarks":[],"example":null}}','259351472963af5e9b7cd94162804f53e55b1b03a75e354a23efbc62d89cfb9d','db731249a8a6fd23cecb7ba9c740879e9a664bc9d206375a2a4cdd5594200ae6');
CREATE TABLE files (name TEXT PRIMARY KEY, digest TEXT NOT NULL REFERENCES manuals);
INSERT INTO "files" VALUES('guide.txt','5a054dd8bfb31aae416b95b70e86dddd8fc30629d3b7410af7cd140e64d7b6ca');
CREATE TABLE history (
    seq INTEGER PRIMARY KEY,
    candidate INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    action TEXT NOT NULL,
    who TEXT NOT NULL,
    at TEXT NOT NULL,
    reason TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('pending', 'deferred', 'approved', 'rejected', 'retired')),
    flag TEXT NOT NULL,
    decided_by TEXT NOT NULL,
    content INTEGER NOT NULL REFERENCES contents,
    UNIQUE (candidate, revision)
);
INSERT INTO "history" VALUES(1,1,1,'drafted','patterns','2026-12-25T17:42:05Z','','pending','','',1);
INSERT INTO "history" VALUES(2,2,1,'drafted','patterns','2026-12-25T17:42:05Z','','pending','','',2);
INSERT INTO "history" VALUES(3,1,2,'approved','safety-lead','2026-12-25T17:42:05Z','','approved','','safety-lead',1);
INSERT INTO "history" VALUES(4,2,2,'rejected','auditor','2026-12-25T17:42:05Z','not ours','rejected','','auditor',2);
CREATE TABLE imports (change TEXT PRIMARY KEY, candidate INTEGER NOT NULL);
CREATE TABLE manuals (
    digest TEXT PRIMARY KEY, name TEXT NOT NULL, title TEXT NOT NULL, reading TEXT NOT NULL, data BLOB NOT NULL
);
INSERT INTO "manuals" VALUES('5a054dd8bfb31aae416b95b70e86dddd8fc30629d3b7410af7cd140e64d7b6ca','guide.txt','Steam oven guide','{"version":1,"title":"Steam oven guide","format":"text","digest":"5a054dd8bfb31aae416b95b70e86dddd8fc30629d3b7410af7cd140e64d7b6ca","text":"Safety\nDo not chill {it} or a \"<b>mug</b>\" | [x](http://a.example) \\ *ever*\u000b.\nNever open the fridge while the microwave runs.\nUse\nNever put a quince in the microwave.\nKeep quinces out of the sink.","blocks":[],"pages":[0,1,2,126],"notes":[]}',X'5361666574790A446F206E6F74206368696C6C207B69747D206F72206120223C623E6D75673C2F623E22207C205B785D28687474703A2F2F612E6578616D706C6529205C202A657665722A0B2E0A4E65766572206F70656E2074686520667269646765207768696C6520746865206D6963726F776176652072756E732E0A5573650A4E65766572207075742061207175696E636520696E20746865206D6963726F776176652E0A4B656570207175696E636573206F7574206F66207468652073696E6B2E');
CREATE TABLE plans (name TEXT PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "plans" VALUES('lift','{"name":"lift","steps":["pick Mug"],"scene":{"objects":{"Mug":{"mass":{"$decimal":"0.3"}}}},"goal":null,"require":[],"instruction":""}');
CREATE TABLE results (
    seq INTEGER PRIMARY KEY,
    digest TEXT NOT NULL REFERENCES manuals,
    drafter TEXT NOT NULL,
    start INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    drafts INTEGER NOT NULL,
    failed INTEGER NOT NULL,
    gap TEXT
);
INSERT INTO "results" VALUES(1,'5a054dd8bfb31aae416b95b70e86dddd8fc30629d3b7410af7cd140e64d7b6ca','patterns',167,196,0,0,'{"quote":{"title":"Steam oven guide","digest":"5a054dd8bfb31aae416b95b70e86dddd8fc30629d3b7410af7cd140e64d7b6ca","page":4,"section":"","start":167,"end":196,"exact":"Keep quinces out of the sink.","prefix":" put a quince in the microwave.\n","suffix":""},"kind":"unread","reason":"not understood","drafter":"patterns","prompt":"","reply":""}');
CREATE INDEX contents_by_logic ON contents (logic);
CREATE INDEX results_by_span ON results (digest, start, stop);
CREATE TRIGGER history_update BEFORE UPDATE ON history BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;
CREATE TRIGGER history_delete BEFORE DELETE ON history BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;
CREATE TRIGGER history_insert BEFORE INSERT ON history WHEN EXISTS (SELECT 1 FROM history WHERE seq = NEW.seq OR (candidate = NEW.candidate AND revision = NEW.revision)) BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;
CREATE TRIGGER contents_update BEFORE UPDATE ON contents BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;
CREATE TRIGGER contents_delete BEFORE DELETE ON contents BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;
CREATE TRIGGER contents_insert BEFORE INSERT ON contents WHEN EXISTS (SELECT 1 FROM contents WHERE id = NEW.id) BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END;
COMMIT;
