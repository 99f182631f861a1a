"""A stock Firefox, driven over WebDriver BiDi. Playwright asks it for more than it can do."""

import contextlib
import json
import os
import signal
import subprocess
import time

from websockets.sync.client import connect

PATIENCE = 90  # seconds, for any one step
OFF_THE_NETWORK = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}


def wait_for(look):
    """What `look` gives, once that is anything."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "Firefox took too long"
        time.sleep(0.2)
    return found


@contextlib.contextmanager
def firefox_tab(program, profile, preferences):
    profile.mkdir()
    lines = [
        f'user_pref("{name}", {json.dumps(value)});'
        for name, value in (OFF_THE_NETWORK | preferences).items()
    ]
    (profile / "user.js").write_text("\n".join(lines), encoding="utf-8")
    command = [
        program,
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        "--remote-debugging-port=0",
        "about:blank",
    ]
    silent = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    process = subprocess.Popen(
        command, env={**os.environ, "HOME": str(profile)}, start_new_session=True, **silent
    )
    try:
        notice = profile / "WebDriverBiDiServer.json"
        port = json.loads(wait_for(lambda: notice.exists() and notice.read_bytes()))["ws_port"]
        with connect(
            f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=PATIENCE, close_timeout=1
        ) as socket:
            yield Tab(socket)
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait(PATIENCE)


class Tab:
    def __init__(self, socket):
        self._socket = socket
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def _send(self, method, **params):
        """No events are asked for, so the next message is the answer."""
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, address):
        self._send("browsingContext.navigate", context=self._context, url=address, wait="complete")

    def _evaluate(self, script):
        done = self._send(
            "script.evaluate", expression=script, target={"context": self._context}, awaitPromise=True
        )
        assert done["type"] == "success", done
        return done["result"]

    def value(self, script):
        """A text, a number or a truth value."""
        return self._evaluate(script).get("value")

    def pdf(self):
        """The page as it prints, in base 64."""
        return self._send("browsingContext.print", context=self._context)["data"]

    def click(self, script):
        """With the mouse, on the element that `script` gives."""
        element = {"sharedId": self._evaluate(script)["sharedId"]}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": element}}
        self._act("pointer", [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}])

    def press(self, key):
        self._act("key", [{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}])

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("input.performActions", context=self._context, actions=[source])
