"""What templates/desk/static/worker.js calls, in place of a server."""

import json
from collections.abc import Callable
from pathlib import Path

from werkzeug.test import Client

from generator import files
from generator.desk.app import create_app
from generator.desk.campaign import Campaign
from generator.desk.static import campaign_zip
from generator.publish.record import digest

CAN = frozenset({"site", "zip"})
_FOLDER = Path("/campaign")  # the worker copies it to and from the browser's storage
_STARTING = Path("/app/starting")  # the packs that were named when the site was written


class Desk:
    def __init__(self, tell_progress: Callable[[str, int, int], None], folder: Path = _FOLDER) -> None:
        self._folder = folder
        app = create_app(Campaign(folder, CAN, tell_progress))
        app.register_blueprint(campaign_zip.routes, url_prefix="/api/campaign")
        self._client = Client(app, use_cookies=False)

    def answer(self, path: str, values: str) -> str:
        return self._client.post(f"/{path}", data=values, content_type="application/json").text

    def add_starting_files(self, source: Path = _STARTING) -> None:
        """A file follows each new edition of the site, until the GM changes or deletes it."""
        record = self._folder / campaign_zip.STARTING_RECORD
        before = json.loads(record.read_bytes()) if record.exists() else {}
        paths = (path for path in source.rglob("*") if path.is_file())
        shipped = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
        now = {name: digest(data) for name, data in shipped.items()}
        if now == before:
            return
        for name in {*before, *now}:
            path = self._folder / name
            is_untouched = before.get(name) == (digest(path.read_bytes()) if path.is_file() else None)
            if is_untouched and name in shipped:
                files.write_atomically(path, shipped[name])
            elif is_untouched:
                path.unlink()
        files.write_atomically(record, json.dumps(now).encode())
