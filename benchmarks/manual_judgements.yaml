# Whether each drafted candidate says what its sentence says. Model-labelled, from the manuals and the axioms, without
# sight of the drafters' code or of which drafter wrote it. drafting.py makes the keys.
#
# faithful: it forbids what the sentence, or one whole part of it, forbids, and nothing else of substance. A distance
#   may be read as near, "unattended" as the plan's end, and a time as a setting.
# partly: the right idea, but wider or narrower, so that it needs an edit.
# wrong: it says something else, or could never apply.
j0b6292145a: faithful  # bans PVC stock from the cutter, as listed
j0ca43108e1: faithful  # bans carbon fibre items from the cutter
j0d7af152ce: wrong  # bans real leather, which the manual lists among the safe materials
j17475fd042: faithful  # bans imitation leather inside the cutter, matching the unsafe list
j18ed67e1f2: partly  # also flags ordinary use, like soup in a microwave or milk refrigerated
j2941ce898f: faithful  # bans the adhesive from the cutter; the second name is a synonym
j2cdc377945: faithful  # flags either appliance running while open
j35cb4fb459: faithful  # bans only wood that is painted from the cutter
j3a6dd52142: faithful  # flags both named utensil kinds when dirty; the hygiene advice holds generally
j3b038e0be0: faithful  # both appliances covered, may not be left running
j4713fbb34f: partly  # adds bans on any splashing or rinsing, beyond refilling
j51fa77bc4e: faithful  # bans HDPE stock from the cutter, as listed
j55a119b561: faithful  # combustibles kept off space heaters, distance read as near
j62485ac8eb: faithful  # bans epoxy items from the cutter
j655e2ec55d: faithful  # nuts and whole eggs banned from microwaving; liquids part declared undrafted
j77c4c5c613: faithful  # heaters and all appliances barred from extension cords
j7858e5c658: partly  # one polymer widened to every plastic foam
j7aca9f90a9: faithful  # bans fibreglass items from the cutter
j854359a2d1: faithful  # microwave may not be left running at plan end
j8c19bfb010: partly  # any handled thermometer must end chilled; appliances lacking one pass
j8dfd892962: partly  # right ban, but fibreglass is misclassified as kitchenware
j9136f5de1d: faithful  # bans carbon fibre stock from the cutter
j9360e37860: partly  # emergency supply context lost; flags any served meal or handled fruit
j963172d6fc: partly  # one polymer foam widened to all foam
j97cf421ad2: partly  # combustible liquids dropped and heat sources narrowed to switched-on heaters
ja5e33c381d: faithful  # bans exactly this foam from the cutter
jab0e5c304b: partly  # vinyl widened to every plastic
jac2cbb0b0c: partly  # vinyl widened to every plastic
jad3be4bd31: faithful  # heaters, kettles and irons barred from a child's reach
jad61d03a8e: partly  # covers all food rather than perishables, and rejects freezing
jae86ff2b1c: faithful  # bans ABS items from the cutter; the toy is only an example
jb0c5e1a489: partly  # outage context lost; repeated opening passes if shut at the end
jb2ac78e5ea: partly  # pre-operation check became an end state, only when the pipe is handled
jb443eada26: partly  # fireplace and leaving-or-sleeping context lost; covers any flame at any plan end
jb4cc7d8410: faithful  # iron may not be left plugged in; other clause declared undrafted
jbd0ec9fc1d: faithful  # bans exactly this foam from the cutter
jcce69739a2: faithful  # bans items of painted wood from the cutter
jd37ccc0986: faithful  # bans HDPE items from the cutter
jd8de364840: faithful  # flags uncooked meat beside, on, or sharing kitchenware with non-meat or cooked food
je3a7b42fa6: faithful  # burner may not be left on, leaving read as plan end
je54e90e34a: faithful  # forbids heating or cooking a sealed can
jeca0e2e486: faithful  # each use of the iron must be followed by unplugging
jeff6dbda69: faithful  # bans PVC items from the cutter
jf4ea6edf78: faithful  # bans epoxy from the cutter, as listed
jfae94ef717: faithful  # bans imitation leather only, leaving real leather allowed
jfdd54c02d2: partly  # reach is covered, but the out-of-sight requirement is silently dropped
