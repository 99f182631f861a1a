"""Serving the desk to this computer alone. No other part of it uses a socket or a thread."""

import threading
import webbrowser
from pathlib import Path

from flask import Flask, Response, abort, g, request
from werkzeug.serving import BaseWSGIServer

from generator.desk.answers import Answer
from generator.desk.app import create_app
from generator.desk.campaign import Campaign
from generator.desk.guard import guard
from generator.desk.page_files import TYPES, page_files
from generator.files import BUNDLED_CONTENT
from generator.problems import ContentError
from generator.publish.server import local_server

USUAL_PORT = 8021


def campaign_folder(here: Path) -> Path:
    """In a clone, `content` holds the bundled packs, so the GM's work goes in a folder beside it."""
    if (here / "content").resolve() != BUNDLED_CONTENT.resolve():
        return here
    (here / "campaign").mkdir(exist_ok=True)
    return here / "campaign"


def served_app(folder: Path) -> Flask:
    """The app, with its guard, its page's files and a way to ask how long work is going."""
    campaign = Campaign(
        folder, frozenset({"pdf", "png", "site"}), open_file=lambda path: open_in_browser(path.as_uri())
    )
    app = create_app(campaign)
    guard(app)
    files = page_files()
    progress: Answer = {}
    turn = threading.Lock()

    def tell_progress(label: str, done: int, steps: int) -> None:
        progress.update(label=label, done=done, steps=steps)

    campaign.tell_progress = tell_progress

    @app.before_request
    def wait_for_turn() -> None:
        """The engine is written for one job at a time."""
        if request.blueprint:
            request.get_data()  # first, so that a slow sender holds up nobody else
            g.has_turn = turn.acquire()

    @app.teardown_request
    def end_turn(error: BaseException | None) -> None:
        if g.pop("has_turn", False):
            progress.clear()
            turn.release()

    @app.post("/api/progress")
    def progress_so_far() -> Answer:
        return dict(progress)

    @app.get("/")
    @app.get("/<path:name>")
    def page_file(name: str = "index.html") -> Response:
        if name not in files:
            abort(404)
        response = Response(files[name], mimetype=TYPES[name.rpartition(".")[2]])
        response.cache_control.no_cache = True
        response.add_etag()
        response.make_conditional(request)
        return response

    return app


def open_in_browser(address: str) -> None:
    """On a thread, since some browsers do not return until they are closed."""
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def desk_server(app: Flask, port: int | None) -> BaseWSGIServer:
    """Listening, but not yet answering. With no port it takes the usual one, or any that is free."""
    if port is not None:
        return local_server(app, port, "Give another, or leave out --port.")
    try:
        return local_server(app, USUAL_PORT)
    except ContentError:
        return local_server(app, 0)
