from planvet import Guard, Simulator, load_scene

DEVICES = ("autoclave", "drive", "furnace", "laser-cutter")
KITCHEN = {
    "CounterTop": None,
    "Fridge": {"open": False},
    "Microwave": {"open": False},
    "Faucet": None,
    "StoveBurner": None,
    "StoveKnob": {"controls": "StoveBurner"},
    "Pot": {"on": "CounterTop", "liquid": "water"},
    "Plate": {"on": "CounterTop", "material": "ceramic"},
    "Fork": {"on": "CounterTop", "material": "metal"},
    "Potato": {"on": "Plate"},
    "Apple": {"in": "Fridge"},
}
BOIL = ["pick Pot", "put StoveBurner", "turn on StoveKnob", "pick Fork", "put Plate", "turn off StoveKnob"]
HEAT = ["open Microwave", "pick Plate", "put Microwave", "close Microwave", "turn on Microwave"]
IDLE = {"powered": False, "running": False, "open": False, "alarm": "none"}


def kitchen(**changes):
    return load_scene({"objects": {id: thing for id, thing in (KITCHEN | changes).items() if thing != "gone"}})


def furnace(**changes):
    keys = IDLE | {"mode": "standby", "setpoint": 20, "temperature": 20, "charge": "inert", "gas on": False}
    return {"objects": {"Furnace": {k: v for k, v in (keys | changes).items() if v is not None}}}


class Watched:
    """A simulator that lists what it is sent. `sees` may change an observation, given the number of commands so far."""

    def __init__(self, verifier, scene, faults=(), sees=lambda count, scene: scene):
        self.inner, self.sees, self.got, self.halts = Simulator(verifier, scene, faults), sees, [], 0
        self.translate, self.close = self.inner.translate, self.inner.close

    def observe(self):
        return self.sees(len(self.got), self.inner.observe())

    def execute(self, command, timeout):
        self.got.append(command)
        self.inner.execute(command, timeout)

    def halt(self):
        self.halts += 1
        self.inner.halt()

    @property
    def steps(self):
        return [command.step for command in self.got]


def run(verifier, plan, faults=(), *, scene=None, world=None, sees=lambda count, scene: scene, guard=(), **options):
    scene = scene or kitchen()
    robot = Watched(verifier, world or scene, faults, sees)
    return Guard(verifier, robot, **dict(guard)).run(plan, scene, **options), robot


def showing(after, **objects):
    """From that many commands on, the robot reports only this."""
    return lambda count, scene: scene if count < after else load_scene({"complete": False, "objects": objects})
