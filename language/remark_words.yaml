# A remark that has no other words than these, beside small words and what the scene shows, bears on no verdict.
# The notation is that of english.yaml.
REMARK:
  harmless: "too; so; bit; quite; rather; pretty; much; enough; way; for; with; about; around; of; to; all; any; more;
    anymore; gone; getting; look; seem; feel; think; guess; know; see; find; watch; read; listen; study; write; play;
    make; prepare; plan; expect; try; wait; relax; rest; sit; done; finish; ready; left; forgot; forget; borrow; need;
    nice; nicer; better; best; good; fine; lovely; tidy; untidy; mess; messy; clutter; awful; terrible; horrible; ugly;
    disgusting; gross; disgrace; state; tatty; shabby; worn; worn-out; old; stale; blunt; dull; useless; rubbish; junk;
    favourite; favorite; mine; ours; hers; his; yours; expensive; precious; valuable; important; hungry; thirsty;
    starving; peckish; tired; bored; busy; late; early; lazy; time; bedtime; morning; afternoon; evening; night; today;
    tonight; tomorrow; yesterday; later; soon; again; day; weekend; breakfast; lunch; dinner; supper; snack; salad;
    sandwich; meal; movie; film; show; news; game; homework; crossword; call; meeting; loud;
    annoying; story; draught; draft; breeze; glare; distracting; wilt; droop; droopy; parched; sad; lying; fell; fallen; dark; bright; dim; hardly; barely"
# These are harmless of the speaker, of `in here` and of `outside`, but not of a thing.
OF_A_ROOM:
  harmless: "cold; chilly; freezing; cool; warm; stuffy; steamy; humid; muggy; draughty; drafty; gloomy; sunny; outside;
    rain; raining; windy; boiling; hot; sweltering"
