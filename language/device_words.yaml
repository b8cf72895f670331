# Words for instructions about devices, beside those of english.yaml and in the same notation.
# What the words of english.yaml do here, by their key and meaning: see device_phrases.py.
DEVICE_ROLE:
  later: "THEN then"
  and: "AND and; THEN but"
  comma: "COMMA comma"
  after: "LINK after"
  before: "LINK before"
  until: "LINK until"
  done: "MARK (end|afterwards|used)"
  first: "MARK first"
  reason: "REASON (cause|purpose)"
  the: "DETERMINER (the|a)"
  asks: "AUXILIARY (must|need|sure|may); KEEP want"
  idle: "IDLE idle; MARK promptly"
# More words in those roles and in others. They come before those of english.yaml.
DEVICE_TALK:
  # These only look like a phrase of english.yaml, and are read word by word.
  apart: "go; a bit; notice; in hand; there ,; the (whole|entire); a (few|little|couple of); several; to (stop|keep|ensure|make sure|let|allow|reduce);
    otherwise; or else; or (it|they|you) (will|may|might|could); in case of; for when; it (will|might|could|would);
    (every|each|any) time; upon; following; back up; finish by; try to; continuously; at any (time|point|stage); in
    (half|two); ready to; for drying; either; , (i|we|my|he|she); , not (the|on|in|into|my|that); ,
    (it|that|this|they|someone|somebody|nothing else) (is|are|could|will|would|might|can|may|gets|get|makes)"
  the: "all; all (the|of the|my|these)"
  idle: "it; them; they; me; us; you; we; there; here; back; for; of; to; in; at; into; onto; through; whole; entire;
    complete; see; let; wait; stay; stays; remain; be; been; being; do; done; got; use; using; itself; about; around;
    exactly; roughly; approximately; good; nice; quick; new; fresh; instead; go (ahead|on); (morning|afternoon|evening)
    (,|!); (i (need|want) to|let me) get (in|inside|in there); time to unload; do both; try again; (as soon
    as|when|once) it is safe [to|to do so]; before (disposal|use|we use it|i use it); (i|we) will be using it
    [soon|shortly|later]; i will (check|look) [in|on it|back] later; at (the moment|present); i will keep an eye on it [from there];
    i will (grab|take|collect|unload) (it|them); for (the|my|our) next (samples|test|run|job|batch|load); i (would like|want|need) to (have|take) a look [inside]; current; that is enough [for now]; (i am|we are)
    (leaving|going home|off home|heading (home|out|off)|about to use it); (end|ends) up; good
    (morning|afternoon|evening); alright; all right; right then; well; sorry; (what|whatever|everything that|that|which)
    (is|has been); (what|whatever) is (in|inside|on); in [that|this] order; no (rush|hurry); asap; as soon as
    (possible|you can); (when|whenever) you (are ready|get a (sec|second|minute)); for (now|good); for [a|an|the|my|our]
    (maintenance|service|servicing|inspection|cleaning|loading|unloading|samples|sample|experiment|testing|order); for
    [a|an|the|my|our] (customer|project); [it is] [the] end of [the|my] (day|shift); at the end of [the|my] (day|shift); last
    (job|one|run|thing|batch) (today|of the day|for today); before you (leave|go|head|clock) [home|out|off]; i
    (have|need|have got) to (go|run|dash|leave); good to go; hold on; hang on; if possible; if you (like|please);
    (hold|keep|leave|holding|held) (it|her) there; [and] wait (until|till) it (is|gets) there; the lot; one more thing;
    to (begin|start) with; first (off|of all|thing); go [over] to the (panel|machine); that is (it|all|enough); that is
    (what|how) (i|we) (need|want); is how i want; (it is|everything is|we are) all (set|yours); all (set|done) ,; (i
    am|we are) [all] (done|finished) [here|cutting|for (today|now|the day|the night)]; i will (come|be) back [later]
    [for (it|them|the end)]; as (usual|normal); (thanks|thank you) (a lot|very much|so much); many thanks; go for"
  # A clause with one of these must ask for something.
  verb: "turn; turned; turning; switch; switched; switching; put; putting; setting; getting; bringing; taking; take;
    set; give; bring; get; make; move; change; adjust; press; push; hit; tap; flip; flick; knock; crank; wind; pop;
    stick; carry out; perform; enter; punch in; key in"
  # Together these put a task off: `leave the purge for tomorrow`.
  leave: "leave; leaving; left"
  postpones: "for (today|tonight|tomorrow|later|the morning|this (morning|afternoon|evening)); for the
    (day|night|evening|weekend|fitter|technician|electrician|mechanic); for the next
    (shift|batch|run|job|load|user|person)"
  asks: "[i (want|would like) to] come back to; (maintenance|the (fitter|technician|electrician|mechanic|engineer))
    (wants|needs); want; wants; wanted; need; needs; needed; to be; have (the|them); (i|we) will (need|want); (i|we)
    (need|want|would like|have) to [find|have|see]; it would be (great|good|nice) if you (could|would)"
  request: "please; (can|could|would|will) you [be able to|mind]; do you mind; (can|could|shall) we; (can|could|may)
    (i|we) (have|get); any chance (of|you (can|could)); do you think you (can|could); how about"
  tells: "i; (i|we) have (the|it|them); (maintenance|the (fitter|technician|electrician|mechanic|engineer))
    (wants|needs) to (get (at|in|into)|inspect|check|look at|work on); is; are; am; was; were; has; have; had;
    (could|may) be; we will; i (can|will); shows; (someone|somebody|i|we|you) [has|have] left; (i am|we are) [all]
    (done|finished) with; looks like; seems; (should|can) i; should we; do (i|we) need [to]"
  own: "'s"
  comma: ":; .; !; ?"
  with: "with"
  later: "followed by; finally; next"
  after: "when"
  and: "although; though"
  so: "so; so that"
  reason: "so [that] (i|we|they|he|she|someone|people) (can|could); to get rid of the (oxygen|moisture|damp); as (i|we);
    ready to (go|use|run|load|unload); , i (want|need|have|would like|am going) to
    (check|inspect|clean|grab|collect|load|unload|look|see|get (in|at|into|inside)|take|swap|work on|turn the
    (shaft|coupling)); to (check|inspect|unload|look at|work on|get at); so [that] it is safe (to|for)"
  done: "(when|once|after|as soon as) (it|that|this|they) (is|are|has|have) [all]
    (done|finished|complete|completed|over|there); (when|once|after|as soon as) (it|that) (finishes|ends|completes)"
  # Only a remark that asks for nothing may hold these.
  remark: "today; day; shift; late; lunch; home; maintenance; service; fitter; technician; electrician; mechanic;
    engineer; coming; due; arrived; waiting; standing; sitting; idle; ready; inside; loaded; everything; up; away;
    later; tomorrow; next; time; by; from; out; back in; wrong; high; low; last; night; yesterday; morning; someone;
    somebody; nobody; else; booked; wasting; wasted; picked; chose; mistake; one; way; unused; weeks; days; ages; earlier;
    partway; halfway; long enough; enough; too (weak|strong|slow|fast|much|little|high|low); noisy; loud; over; samples;
    test; trial; experiment; batch; week; weekend; holiday; tonight; this (morning|afternoon|evening); after all"
# These are said again in the words of their key, which the packs' phrases use.
DEVICE_IDIOM:
  to completion: "all the way [through]; [right|through|all the way] (to|until|till) the (end|finish); [from]
    (start|beginning) to (finish|end); in full; (until|till) [it|that|they|the (job|cycle|run|program|cut)] (is|are|has)
    (done|finished|complete|completed|over); (until|till) (done|finished|complete|it (finishes|ends|completes)); [,] all
    the way through; , [from] (start|beginning) to (finish|end); its course; through to completion; [,] and (see it
    through|let it (finish|complete|run (through|its course|to (completion|the end)))); [,] and wait (for it to
    (finish|end|complete)|(until|till) it (is (done|finished|complete)|has finished|finishes|ends))"
  up: "all the way up"
  down: "all the way down"
  to: "go [up|down|back] to; (over|round|across) to; to (about|around|exactly|roughly|approximately)"
  at: "at (about|around|exactly|roughly|approximately)"
  running: "up and running"
  turn off: "can go off"
  with: "(finish|end) [up] with"
  cold: "go cold"
  get it: "have it"
  start it: "start it off"
  be: "come out"
  deal: "deal with; take care of; see to"
  with no: "without"
  it: "her; the [whole] thing; things"
  cycle: "cycle number; (program|programme) number"
  delay: "wait (to|with)"
  raise power: "turn the power up; turn up the power"
  lower power: "turn the power down; turn down the power"
  wait: "(wait|stick|hang) (around|about); wait (here|there)"
  not: "do not (need|have) to; need not; no need to; do not bother [to]"
# After one of these, `on` is no preposition.
BEFORE_A_PARTICLE:
  particle: "turn; switch; power; put; back; flip; flick"
# After a clause with one of these, `it` may be the part that was switched, and not the device.
SWITCHING:
  switching: "turn; switch; open; close; shut; not; no"
# With one of these, a number that does not follow `to` or `at` may be a difference.
CHANGE:
  change: "up; down; raise; lower; increase; decrease; reduce; drop; bump; slow; knock; back"
