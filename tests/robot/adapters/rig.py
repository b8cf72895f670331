"""What the compliance suite needs to know of an adapter."""

import socket
import threading

from planvet.axioms.vocabulary import spelling
from planvet.robot.protocol import Command

PATIENCE = 20
"""Seconds after which a test gives up. None that passes waits for them."""


class Rig:
    """An adapter, and the world behind it. It is made as `Rig(request, fault)`, with pytest's `request`.

    The fault befalls one command, the first to arrive unless `at` is set: it is reported to `fail`, it is carried out
    and then there is a `disconnect`, or it gets no answer and seems to `hang`.
    """

    faults = ("fail", "disconnect", "hang")
    """Those that can befall this robot. The tests of the others are skipped."""
    command = Command("open", {"target": "Fridge"}, "open Fridge", "run:1")
    sign = ("Fridge", "open", True)
    """An object, a key, and the value that it has once the command is done, and not before."""
    impossible = Command("juggle", {"target": "Fridge"}, "juggle Fridge", "run:2")

    def __init__(self, fault):
        self.robot, self.fault, self.at = None, fault, 1
        self.contacts = 0
        """Connections or requests of any kind."""
        self.commands = 0
        """Commands that have arrived, whatever became of them."""
        self.arrived, self.released = threading.Event(), threading.Event()

    def arrive(self):
        """The world calls this for each command, and gets the fault that befalls it."""
        self.commands += 1
        if self.commands >= self.at:
            self.arrived.set()
        return self.fault if self.commands == self.at else None

    def release(self):
        """Ends a hang."""
        self.released.set()

    def close(self):
        self.release()
        self.robot.close()

    def is_done(self):
        name, key, value = self.sign
        return said(self.robot.observe(), name, key) == [value]


def said(scene, name, key):
    [thing] = [thing for thing in scene.objects if thing.id == name]
    return [value for stated, value in thing.statements if spelling(stated) == spelling(key)]


def deaf_port(request):
    """A port on loopback that is this test's own, and that refuses connections."""
    held = socket.socket()
    request.addfinalizer(held.close)
    held.bind(("127.0.0.1", 0))
    return held.getsockname()[1]
