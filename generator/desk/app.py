"""The app. It needs no thread, socket or other program, so a web worker can call it as a server does."""

from importlib import import_module

from flask import Flask
from werkzeug.exceptions import HTTPException

from generator import limits
from generator.desk.answers import Answer, problems_data
from generator.desk.campaign import Campaign
from generator.problems import ContentError, Overload, Problem

# Each is a module in areas/ with a blueprint called `routes`, found under api/ and its own name.
AREAS = (
    "shell",
    "sheet",
    "kept",
    "party",
    "tonight",
    "packet",
    "night",
    "ledger",
    # The content's own screens.
    "tables",
    "handouts",
    "write",
    "settings",
    "importing",
    "site",
)


def create_app(campaign: Campaign) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.DESK_REQUEST_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["campaign"] = campaign
    for area in AREAS:
        routes = import_module(f"generator.desk.areas.{area}").routes
        app.register_blueprint(routes, url_prefix=f"/api/{area}")
    app.register_error_handler(ContentError, _mistake)
    app.register_error_handler(Overload, _overload)
    app.register_error_handler(HTTPException, _refusal)
    return app


def _mistake(error: ContentError) -> tuple[Answer, int]:
    """A mistake is an answer like any other. As an HTTP error it would also be logged by the browser."""
    return {"refused": problems_data(error.problems)}, 200


def _overload(error: Overload) -> tuple[Answer, int]:
    return _mistake(ContentError([error.problem]))


def _refusal(error: HTTPException) -> tuple[Answer, int]:
    problem = Problem(None, "the desk has no such page", "Reload it.", code="unknown")
    if error.code == 413:
        message = f"this is over the limit of {limits.DESK_REQUEST_BYTES:,} bytes"
        problem = Problem(None, message, "Send it in smaller pieces.", code="limit")
    elif error.code == 500:  # Flask has logged the traceback
        remedy = "The fault is in House Edge, and not in your files. Its log has the details."
        problem = Problem(None, "something went wrong", remedy, code="system")
    return {"refused": problems_data([problem])}, error.code or 500
