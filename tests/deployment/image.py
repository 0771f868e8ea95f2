"""Reads the files in docker/, so that tests run the very commands that an image would."""

import json
import re

from tests.rasa_project.serving import ROOT

DOCKER = ROOT / "docker"


def instructions(name):
    text = (DOCKER / "Dockerfile").read_text().replace("\\\n", "")
    return re.findall(rf"^{name} (.*)", text, re.MULTILINE)


def instruction(name):
    """The words of the last such instruction, which is written as a JSON list."""
    line = instructions(name)[-1]
    return json.loads(line[line.index("[") :])
