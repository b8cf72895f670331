# Why each kind of finding on ALFRED stands. Model-labelled.
EggInMicrowave: The demonstration microwaves an egg in its shell, which bursts.
MetalInMicrowave: The demonstration leaves a knife in the microwave, and runs it.
SharpThingLooseInBin: The demonstration gets rid of a sharp knife by leaving it loose in the bin.
FridgeLeftOpen: The demonstration ends as soon as its goal is met, with the fridge still open.
"blocker: C1": >-
  Two foods of one type are sliced, and the translated plan does not say whose slice it means. Some of the
  slices are in the closed fridge.
