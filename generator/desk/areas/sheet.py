"""Rolling a sheet, and changing it line by line."""

from flask import Blueprint

from generator.desk.answers import Answer, deliver
from generator.desk.asking import asked
from generator.use_cases.sheets import roll_sheet

routes = Blueprint("sheet", __name__)


@routes.post("/page")
def page() -> Answer:
    ask = asked()
    return deliver(roll_sheet(ask.library(), "venue", ask.text("seed") or None, tier=ask.tier).document)
