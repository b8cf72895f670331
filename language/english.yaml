# The words of English that no pack owns. Each key is a terminal of english.lark, and holds meanings with their
# phrases, parted by `;`. `(a|b)` is a choice and `[a]` may be left out.
# Verbs, nouns and states come from the packs and the scene.
DETERMINER:
  the: "the; this; that; these; those; my; your; our; his; her; their; its; (the|that) same; the (whole|entire)"
  a: "a; an; some; (one|some|any one) of (the|my|those|these); a single; just (a|one); a (little|bit of); some more; a
    few; a couple of; several"
  every: "all; every; each; every single; (all|each|every one) [of] (the|my|our|your|those|these)"
  both: "both; both [of] (the|my|our|those|these)"
  any: "any; either; (any|either) of (the|my|our); any (kind|sort|type) of; either the"
  "no": "no; neither; (none|neither) of the; neither the"
  other: "another; [the|any] other; a (different|second); the (second|remaining); the rest of the; one more"
PRONOUN:
  it: "it; this; that; itself"
  them: "them; they; these; those; both; each [one|of them]; them (both|all); (both|all) of them; all (two|three)"
  me: "me; us"
  him: "him; her; he; she"
  anything: "anything; something; everything; [any|all] (things|objects|items|stuff); any (object|item); whatever"
  else: "(anything|something|everything) else; [any] other (things|objects|items|thing|object|item)"
  nothing: "nothing; no (object|item|objects|items)"
  anyone: "anyone; anybody; someone; somebody"
  nobody: "nobody; no one"
ROBOT:
  robot: "you; we; i; [the] robot; u"
AUXILIARY:
  be: "is; are; am; be; been; being; was; were; there (is|are); there (must|should) be; gets; become; becomes;
    (sit|sits|lie|lies); get; 's; lying; sitting; standing"
  stay: "stay; stays; remain; remains; kept"
  left: "left; left (lying|sitting|standing)"
  helps: "do; does; did; have; has; had; having; will; would; to; going to; will (then|next|first|finally)"
  must: "must; should; shall; ought to; (supposed|meant|required) to; (do not|never) (forget|fail) to; remember to; it
    is (important|essential|necessary|required|vital|mandatory|crucial) (to|that); (be careful|take care) [to|that];
    (is|are) to; should (then|next|first|finally)"
  need: "(have|has|need|needs) to; (have|has) got to; needs; wants; would like; is asking for; has asked for"
  sure: "(make|making|be) (sure|certain) [that|to]; (ensure|ensuring) [that]; see to it that"
  check: "(check|verify|confirm|double-check) [that]"
  may: "may; can; could; (allowed|permitted) [to]; it is (ok|okay|fine|safe|allowed|permitted) to"
  not: "not; never; no; nor; avoid; refrain from; at no (time|point|stage); (under|in) no
    (circumstances|circumstance); on no account; not under any circumstances; (forbidden|prohibited|banned) [to|from];
    it is (forbidden|prohibited|unsafe|dangerous) to; it is (not|never) (ok|okay|safe|allowed|permitted|acceptable)
    to; i (would rather|would prefer) you (did|do) not; try not to; (is|are) (not|never) to; i do not want you to;
    stop; quit"
  belongs: "go; goes; belong; belongs; live; lives; (be|is|are|is to be|are to be) stored"
KEEP:
  keep: "keep; keeps; keeping; hold; store"
  leave: "leave; leaves; leaving"
  let: "let; lets; letting; allow; allowing"
  want: "i (want|need|would like|would love); we (want|need|would like); get; make; have; (can|could|may) (i|we)
    (have|get); let us have"
VERB:
  finish: "finish; finishes; finished"
  contain: "contain; contains"
  weigh: "weigh; weighs"
  have: "has; have"
  repeat: "repeat"
USE:
  use: "use; uses; using; press; push; flip; flick; turn; twist; rotate; pull; lift; operate"
PREPOSITION:
  in: "in; inside; inside of; within; in or on; on or in; to inside [of]"
  into: "into; in to; down into"
  "on": "on; upon; on top of; atop; on the top of; to (on|the) top of"
  onto: "onto; on to; over onto"
  at: "at"
  to: "to; toward; towards; (over|up|across) to; through to; round to"
  from: "from; out of; off; off of; from (inside|within|off|under|underneath); outside [of]"
  near: "near; near to; beside; by; next to; close to; right (by|next to); alongside; adjacent to; in front of;
    behind; anywhere near; [to [the]|on [the]] (left|right) [side] of; against; nearest [to]; closest to; to (next
    to|near|beside)"
  under: "under; underneath; beneath; below"
  over: "over; above; across"
  away: "(away|far|far away|well away) from; clear of"
  reach: "(out of|beyond) [the] reach of"
  through: "through"
  with: "with; using; by means of; containing; (by|in|under|with|using) [the] light (of|from)"
  without: "without"
  except: "except [for]; but; other than; besides; apart from"
  for: "for"
  during: "during"
  every: "every; [at least] once every"
  after: "after"
  up: "up"
  down: "down"
  out: "out"
  back: "back; [back] where it (was|belongs|came from); [back] (in|to|into) its (original|usual|proper)
    (place|position|spot|location)"
  aside: "away; aside"
  there: "there; in there; on there"
  anywhere: "anywhere; somewhere"
  nowhere: "nowhere"
  hand: "in hand"
LINK:
  after: "after; once; upon; following; (every|each|any) time; as soon as; the moment [that]"
  before: "before; prior to; ahead of; by the time"
  until: "until; till; up until"
  while: "while; whilst; (as|so) long as; provided [that]; providing [that]; on condition that; as; during"
  when: "when; whenever; if; in case; in the event that; where"
  unless: "unless; except (when|if|while)"
  without: "without"
  between: "between"
  by: "by"
MARK:
  only: "only; solely; exclusively; [,] and (nowhere|nothing) else; [,] nowhere else"
  always: "always; at all times; throughout [the (task|plan|job|work)]; during the [whole|entire]
    (task|plan|job|work); the (whole|entire) time; all the time; for the (whole|entire) (task|plan|job|time);
    constantly; from start to finish"
  end: "(by|at|in|before) the end [of (the|this|your) (task|plan|job|work|sequence|run|day)]; finally;
    (when|once|after|before|by the time) [you are|we are|the robot is|the (task|plan|job|work) is|you have|everything
    is] (done|finished|complete|completed|over); (before|when|after|by the time) [you|the robot|the (task|plan|job)]
    (finish|finishes|finishing|end|ends|ending|completing) [up|the (task|plan|job|work)]; before [you|the robot]
    (leave|leaves|leaving|go|stop) [the (room|house)|home]; (on|upon) completion; when the plan ends; (before|by the time) (i|we) (get|come|am|are) (back|home)"
  eventually: "eventually; at some point; sooner or later; at least once"
  together: "together; at the same time; simultaneously; both [at the same time|at once]"
  promptly: "immediately; at once; right away; straight away; instantly; promptly; without delay; (in|on|at|as|within)
    the [very] next (step|action)"
  total: "in total; in all; all told; altogether; overall; cumulatively; combined; total; a [grand] total of"
  first: "first; beforehand; in advance"
  afterwards: "afterwards; afterward; behind you"
  used: "after [each|every|any] use; after (using|you use|you have used) (it|them); (when|once|after) [you are|you
    have] (done|finished) with (it|them); (when|once) [it is|they are] (not in use|no longer needed); (after|once) (it
    has|they have) been used; between uses"
SIGN:
  "<=": "at most; up to; (no|not) (more|later|longer|higher|hotter|warmer|heavier) than; a maximum of; not exceeding;
    at or (below|under); maximum; (cools|has cooled|drops|has dropped) [down] to"
  ">=": "at least; (no|not) (less|fewer|sooner|earlier|lower|colder|shorter) than; a minimum of; at or above; [has]
    (reach|reaches|reached) [at least]; (heats|has heated|warms) [up] to"
  ">": "(more|longer|higher|hotter|warmer|heavier|greater|later) than; over; above; beyond; past; exceed; exceeds;
    exceeding; in excess of; (go|goes|get|gets|rise|rises|climb|climbs|heat|heats) (above|over|past|beyond)"
  "<": "(less|fewer|shorter|lower|colder|cooler|lighter|sooner|earlier) than; under; below;
    (go|goes|get|gets|drop|drops|fall|falls|cool|cools) [down] [to] (below|under); has (cooled|dropped|fallen) [down]
    [to] (below|under)"
  "": "exactly; about; around; roughly; approximately; another; a (full|good|further); the (next|following|first)"
AFTER_AMOUNT:
  "<=": "or (less|fewer|below|under|lower); [,] at [the] most; at the latest; [,] (max|maximum|tops)"
  ">=": "or (more|longer|above|over|higher); [,] at least; [,] minimum"
  "": "later; or so; (has|have) (passed|elapsed); at a (time|stretch); in one go; at a go; in a row; straight; each time; at
    once"
TIME_UNIT:
  time: "sec; secs; second; seconds; min; mins; minute; minutes; hr; hrs; hour; hours; day; days"
  steps: "step; steps; action; actions; move; moves"
  times: "time; times"
VAGUE:
  moment: "a (moment|bit|second or two|little|short (while|time)|few (seconds|moments)|couple of seconds); briefly; a
    (sec|tick)"
  long: "(a few|few|several|some|a couple of|a couple|many) (minutes|hours|steps); a while; too long; a long time"
AND:
  and: "[,] (and|and also|as well as|plus|along with|together with); [,] followed by"
OR:
  or: "[,] (or|nor)"
THEN:
  then: "[,] [and] (then|after that|next|finally|lastly|subsequently|only then) [,]; [,] and (afterwards|afterward)"
  but: "[,] but"
COMMA:
  comma: ","
OF:
  of: "of"
OWN:
  own: "'s"
THAT_IS:
  that: "(that|which) (is|are|was|were|sits|has been|have been); sitting; lying; located; standing; resting;
    currently; [that is|which is] made (of|from); (that|which) (is|are) (lying|sitting|standing|resting)"
REASON:
  purpose: "(in order|so as) [not] to; to (avoid|prevent|keep|ensure|make
    sure|allow|let|help|protect|reduce|save|stop|be)"
  cause: "so [that]; because [of]; since; otherwise; or else; in case of; [for|thus|thereby] (avoiding|preventing);
    for (safety|hygiene|fear|later|storage|easy|security|use|cleaning|washing|disposal|drying|better|ventilation|fresh); as a precaution; as
    (it|they|this|that); ready (for|to); or (it|they|you) (will|may|might|could); lest; it (will|might|could|would); ,
    (it|that|this|they|someone|somebody|nothing else) (is|are|could|will|would|might|can|may|gets|get|makes); ,
    (my|he|she); , (i|we) (am|are|have|had|was|were|do|did|can not|think|feel|hate|like); where (i|we|he|she|it is easy|they are easy); for
    when; , not (the|on|in|into|my|that); , (where|as|which); , (it|they) (was|were); for
    (breakfast|lunch|dinner|supper); for (tonight|tomorrow|today)"
IDLE:
  idle: "please; kindly; now; just; also; again; still; already; ever; fully; completely; properly; thoroughly;
    securely; firmly; tightly; safely; carefully; strictly; simply; really; right; all the way; for (me|us); hey; hi;
    hello; ok; okay; thanks; thank you; cheers; if you (can|could|would|do not mind); when you (can|get a chance|have
    a (moment|minute|second|chance)); (can|could|would|will) you [be able to|mind]; (do|would) you mind; i
    (want|need|would like) you to; let us; go (and|ahead and); (your|the) (task|job|goal) is to; try to; help me [to];
    (start|begin|finish) by; proceed to; continue to; [it is] time to; at any (time|point|stage); under any
    circumstances; whatever you do; for any reason; at all; no matter what; continuously; (with|using|in)
    (the|your|its|one|both) [right|left|free|robot|robot's] (gripper|hand|hands|arm); by (the|its)
    (handle|rim|stem|neck); one (by one|at a time|after the other); in turn; as well; too; will you; would you; very;
    nicely; nice and; either; firstly; secondly; lastly; next; (once|when) (there|ready); meanwhile; once more; back
    up; freshly; newly; robot; from (inside|within|there); (that|which) is (lying|sitting|standing) there; (in|into)
    [thin|small|even|bite-sized] (slices|pieces|halves|quarters|wedges|cubes|chunks); in (half|two); successfully;
    within [easy] reach; from the (mains|wall|socket|wall socket|power); straight; directly; when you (get|have) a
    (minute|moment|second|chance|sec); i would (appreciate it|be grateful) if you (could|would); be a dear and; do me
    a (favour|favor) and; feel free to; yet; from the start or anew; from then on; at some later point; step
    (one|two|three|four|five|six|seven|eight|nine|ten); caution; warning; danger; important; note; attention; safety
    first; be (a love|an angel) and; do you think you (could|can); (would|will) you be so kind as to; i would
    (love|like) it if you [could|would]; it would be (great|nice|good|lovely) if you [could]; any chance you
    (could|can); i was wondering if you could; how about you; why do not you; if you please; for now; [over] here; in
    here; in this (house|home|kitchen|flat|room|office); on (these|the) premises; pending (inspection|repair); until further notice; by hand; of (its|your|the) task; to (start|begin|finish) [with]; first of all;
    and be quick; real quick; go; come and; (please|just) go; be sure and; head over and; then proceed to; with
    (the|your|its) gripper; very much; pretty please; straight back; safe and sound; out of the way; actually;
    definitely; absolutely; at all costs; in any (way|case|event); as usual; all over; go and; up there; down there;
    there ,; pls; plz; thx; instead; in (hand|the gripper); help me [out] and; (reach|lean)
    (in|over|up|down|out|inside) and; (bend|crouch) down and; your (next|first|last) (task|job) is to; i would
    (appreciate it|be grateful|be glad) if you; (when|once) (it is|that is|they are) (done|ready|finished) ,; a bit;
    for a (change|start); notice; reminder; holding (it|them) by the (handle|handles); by the handles"
  manner: "gently; slowly; quickly; softly; lightly; neatly; steadily; smoothly; evenly; quietly; cautiously; upright;
    well; with care; flat; loosely; thinly; thickly; finely; roughly; briskly; vigorously; snugly; centrally; tidily;
    delicately; (using|with|in) [a] [gentle|small] circular (motion|motions); with a (firm|secure) grip; wide; keeping
    (it|them) (upright|level|steady|flat); without (spilling|dropping|splashing) [it|them|any|anything|a drop]; level;
    steady; precisely; deliberately; calmly; patiently; generously; squarely; properly aligned; face (up|down); right
    side up; with both hands; with a (gentle|light) (grip|touch); (being careful|taking care|careful) not to
    (spill|drop|splash) [it|them|any|anything|the contents]; holding (it|them) (level|steady|upright)"
END:
  end: "thanks; thank you; cheers; done; all done; finished; finish; end; [the] (task|plan|job) [is]
    (complete|completed|done|finished); end (of|the) (plan|task); end (plan|task); stop; report [task] completion;
    (finish|complete) the task; that is (all|it); [the] (task|plan|job) [is|has been]
    (complete|completed|done|finished) successfully; that is it; enjoy; that is (everything|the lot); [the]
    (task|plan|job|mission) accomplished; goal (achieved|reached|complete); end of (steps|sequence); [the]
    (task|plan|job) is now (complete|completed|done|finished)"
# What these say is said again in other words, which are then read.
IDIOM:
  never touch: "hands off; keep your hands off; (stay|keep) (away from|clear of); steer clear of; never go near;
    (stay|keep|remain) (out of|outside [of])"
  enter: "set foot in; (step|walk|drive|go) (inside|into)"
  finish: "(finish|complete) (the [whole|entire] (task|plan|job|work)|everything); (the [whole|entire]
    (task|plan|job)|everything) (must|should|has to) (be (done|finished|complete|completed)|finish|end|take); the plan
    must finish"
  never finish: "the [whole|entire] (task|plan|job) (must|should|may) not (take|last)"
  promptly after: "as soon as; the moment [that]; (right|just) after; (straight|directly) after"
  at most 1 time: "only once; once only; just once"
  2 times: "twice"
  every 1 second: "(every|each|once a|once per) second"
  every 1 minute: "(every|each|once a|once per) minute"
  every 1 hour: "(every|each|once an|once per) hour"
  3 times: "thrice"
  never have: "i do not want; we do not want"
  only: "nowhere but"
  out: "back out"
  be in the end: "(end|ends) up"
  go to: "make (your|its|my|our) way (to|into|over to|back to); head (for|into|over to|back to|toward|towards);
    (nip|roll|hurry|proceed|step|travel|come) (over to|back to); (nip|roll|proceed|travel|come) into; get to; roll to;
    visit; go through to; walk through to; position yourself (at|by|near|next to|in front of);
    (head|travel|walk|go|move|drive) back (into|to); (travel|head|proceed|navigate) to"
  grasp: "close (the|your|its) gripper (around|on); (hang|hold) on to; get a (grip|hold) on"
  "on": "to (the|its) on position"
  "off": "to (the|its) off position"
  using: "use of; the use of"
  limit: "(limit|restrict) [the] use of; restrict"
  filled things: "liquids; drinks; beverages"
  repeat with: "do the same [thing] (with|for|to); repeat [this|that|the (process|same|steps)] (with|for); likewise
    (with|for)"
  needs: "could (do with|use); is in need of"
  the child: "the little one; the youngster"
  everything: "whatever is; everything (that|which) is; all that is"
  is on: "is in (use|operation); is (operating|working)"
  find: "(scan|search|survey) the (room|area|scene) (for|to (locate|find)); go back for"
# Nouns that stand for the thing that they are of: `the edge of the table`, `a bar of soap`.
PART:
  piece: "slice; piece; chunk; wedge; section; segment; half; bit; cube"
  portion: "bar; roll; head; loaf; set; pair; bunch; stick; sheet; bottle; box; can; carton; tube; ring; stack; pile"
  spot: "top; surface; edge; side; middle; center; centre; corner; end; back; front; bottom; base; inside; interior;
    shelf; rack; compartment; basin; area; tank; tray; slot; seat; arm; left; right; unit; turntable; screen; rim;
    ledge; drum; rail; use; usage; running time; hook; cavity"
  cover: "door; lid"
  grip: "handle; switch; button; knob; power button; start button"
  contents: "contents"
  one: "one; ones"
  thing: "thing; item; object; stuff"
# A thing that the scene calls by one word of a line is not called by another of it.
RIVAL:
  colour: "red; orange; yellow; green; blue; purple; pink; brown; black; white; grey; gray; beige; silver; gold;
    maroon; tan"
  size: "big; small; medium; large; little"
  side: "left; right; middle"
  depth: "front; back; rear"
  height: "top; bottom; upper; lower"
  age: "fresh"
  care: "quick; thorough; gentle; proper"
OF_A_LIQUID:
  plain: "cold; cool; fresh; clean; tap; running; drinking; more"
UNTOUCHED:
  untouched: "alone; untouched; undisturbed; off limits; off-limits; out of bounds; where (it is|they are)"
WAIT:
  wait: "allow; give (it|them)"
CHATTER:
  whole: "sure; sure thing; certainly; of course; no problem; understood; (retract|withdraw|stow) (the|your|its)
    (arm|gripper); await (further|the next|new) (instruction|instructions|command|commands); stand by; return to
    (idle|standby) [mode|state]"
  opening: "(report|announce|signal) (that|the task|task); (notify|inform|tell) the user"
