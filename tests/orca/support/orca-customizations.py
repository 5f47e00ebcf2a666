"""Loaded by Orca from its settings folder. Prints its speech log in place of making sound.

Orca's own --debug-file is buffered, so the last thing said may never show there.
"""

import logging
import re

from gi.repository import GLib
from orca import settings

settings.speechServerFactory = ""
settings.enableBraille = False
settings.enableSound = False
settings.enableKeyEcho = False
settings.sayAllOnLoad = False


class Printer(logging.Handler):
    def emit(self, record):
        phrase = re.match(r"SPEECH OUTPUT: '(.*)'", record.getMessage(), re.DOTALL)
        if phrase:
            # Orca says "Focus mode" before it lets go of the keys, so wait until it is idle.
            GLib.idle_add(say, " ".join(phrase[1].split()), priority=GLib.PRIORITY_LOW)


def say(phrase):
    print(phrase, flush=True)


logging.getLogger("speech").addHandler(Printer())
