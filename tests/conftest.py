import contextlib
import gc
import itertools
import json
import os
import tempfile
import textwrap
from functools import cache

import pytest
from click.testing import CliRunner
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from generator.cli.main import main
from generator.library.load import layers, load_library
from generator.problems import Problem
from generator.render.pango import import_weasyprint
from generator.render.setup import NoPango

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")
# Hypothesis borrows constants from our imported modules, so its examples would depend on the earlier tests.
assert hasattr(providers, "is_local_module_file")
providers.is_local_module_file = lambda path: False
# As `gen` does. A worker holds several libraries, and each full collection would walk them all.
gc.set_threshold(100_000, 50, 100)


def pytest_configure(config):
    """One cache serves the whole run, in place of the user's. Workers and subprocesses inherit its place."""
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory(prefix="house-edge-tests-")
        config.add_cleanup(folder.cleanup)
        os.environ["HOUSE_EDGE_CACHE"] = folder.name
        os.environ["HOUSE_EDGE_CORES"] = "1"  # the tests already use every core


def pytest_sessionfinish():
    """pytest ends with several full collections, and a worker that takes 5 s over them is interrupted."""
    gc.freeze()


@pytest.fixture(scope="session")
def bundled():
    return load_library(layers(local=None))


@pytest.fixture
def write(tmp_path):
    """Saves dedented text, or bytes, in the test's folder and returns its path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode()
        )
        return path

    return write


class Gen:
    """Runs `gen` in-process. A traceback fails the test, and so does any exit status but `status`."""

    def __call__(self, *arguments, status=0, input=None):
        result = CliRunner().invoke(main, [str(a) for a in arguments], input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments):
        return json.loads(self(*arguments, "--format", "json").stdout)


@pytest.fixture
def gen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A command given no seed still gets a new one each time, but the same ones on every run of the suite.
    numbers = itertools.count(10)
    monkeypatch.setattr("generator.chance.seeds.fresh_seed", lambda: f"steady-owl-{next(numbers)}")
    return Gen()


@pytest.fixture
def no_pango(monkeypatch):
    def missing():
        raise NoPango([Problem(None, "no Pango", "Install it.")])

    monkeypatch.setattr("generator.render.typesetting.press.import_weasyprint", missing)


@pytest.fixture
def no_browser(monkeypatch):
    monkeypatch.setattr("generator.render.browser.find_browser", lambda: None)


@pytest.fixture
def links(tmp_path_factory):
    """For a test that makes symbolic links, which Windows allows only to some accounts."""
    link = tmp_path_factory.mktemp("link") / "link"
    with contextlib.suppress(OSError):
        link.symlink_to("elsewhere")
    if not link.is_symlink():
        pytest.skip("needs symbolic links")


@cache
def _has_pango():
    try:
        import_weasyprint()
    except NoPango:
        return False
    return True


@pytest.fixture(autouse=True)
def _weasyprint_or_nothing(request):
    """A test of WeasyPrint's pages must not get a browser's. The browser's tests ask for `program`."""
    if "program" not in request.fixturenames and not _has_pango():
        request.getfixturevalue("no_browser")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """On a machine with no Pango a test that needs a PDF is skipped, and says so. In CI it fails."""
    report = yield
    if report.failed and not os.environ.get("CI") and "Pango" in str(call.excinfo.value) and not _has_pango():
        report.outcome, report.longrepr = "skipped", (str(item.path), 0, "Skipped: needs the Pango library")
    return report
