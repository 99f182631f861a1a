"""What the page needs before any screen."""

import hashlib
import os

from flask import Blueprint

from generator import limits
from generator.desk.answers import THEMES, Answer
from generator.desk.asking import asked
from generator.desk.campaign import campaign
from generator.render.setup import PAPERS, local_paper

routes = Blueprint("shell", __name__)


@routes.post("/about")
def about() -> Answer:
    """It reads no content, so that the desk opens however faulty that is."""
    folder = campaign().folder
    return {
        "name": folder.name,
        # Two campaigns may be served at one address in turn, and must not share the browser's memory.
        "key": hashlib.sha256(os.fsencode(folder)).hexdigest()[:12],
        "can": sorted(campaign().can),
        "papers": PAPERS,
        "paper": local_paper(),
        "themes": THEMES,
    }


@routes.post("/undo")
def undo() -> Answer:
    """Takes what `undoable` gave. It is refused if the file has changed again since."""
    ask = asked()
    campaign().files.write(ask.text("name"), ask.text("text", limits.FILE_BYTES), ask.text("version"))
    campaign().forget()
    return {}
