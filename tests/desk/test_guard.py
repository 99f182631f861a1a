"""What the served desk refuses."""

import socket

import pytest

from generator.desk.serving import campaign_folder, desk_server, served_app

KEEP = {"seed": "amber", "sheet": "boss"}


@pytest.mark.parametrize("host", ["elsewhere.test", "localhost.elsewhere.test:8021", "127.0.0.1.test", ""])
def test_another_host_name_is_refused(ask, host):
    assert ask.client.get("/", headers={"Host": host}).status_code == 403
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert ask.client.post("/api/sheet/page", json={}, headers=headers).status_code == 403


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.test", "http://localhost:9999"])
def test_another_page_can_write_nothing(ask, tmp_path, origin):
    response = ask.client.post("/api/sheet/keep", json=KEEP, headers={"Origin": origin} if origin else {})
    assert response.status_code == 403 and list(tmp_path.iterdir()) == []


def test_a_get_gives_only_the_pages_own_files(ask, write):
    write("party.yaml", "party: []")
    for path in ("/api/sheet/keep", "/party.yaml", "/../party.yaml", "/fonts/../../help.json"):
        assert ask.client.get(path).status_code == 404
    policy = ask.client.get("/").headers["Content-Security-Policy"]
    assert "script-src 'self';" in policy and "default-src 'none'" in policy


def test_it_listens_to_this_computer_alone_and_names_a_port_in_use(gen, tmp_path):
    server = desk_server(served_app(tmp_path), 0)
    try:
        assert server.socket.family == socket.AF_INET and server.socket.getsockname()[0] == "127.0.0.1"
        assert (
            f"port {server.port} is already in use"
            in gen("desk", "--port", server.port, "--no-open", status=1).stderr
        )
    finally:
        server.server_close()


def test_a_link_does_not_lead_a_write_out_of_the_folder(ask, links, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / ".deleted").symlink_to(outside)
    (tmp_path / "party.yaml").symlink_to(outside / "party.yaml")
    id = ask("sheet/keep", **KEEP)["id"]
    assert ask.refused("kept/delete", id=id)["code"] == "file"
    character = {"changes": {"name": "Nessa", "purse": "5"}}
    assert ask.refused("party/save", characters=[character])["code"] == "file"
    assert ask.refused("shell/undo", name="../notes.yaml", text="a: b")["code"] == "file"
    assert list(outside.iterdir()) == []


@pytest.mark.parametrize(
    "values",
    [
        {"theme": "../secret.css"},
        {"tier": "9"},
        {"tier": "two"},
        {"world": "nowhere"},
        {"sheet": ["venue"]},
        {"draft": "eJyrVkpUsjKsBQAIKgIJ"},
        {"draft": "not a draft…"},
        {"change": {"how": "reroll", "line": "nothing.3"}},
        {"change": {"how": "write", "line": "boss", "text": "Maud"}},
        {"change": {"how": "write", "line": "security_dc", "text": "high"}},
        {"change": {"how": "pick", "line": "door", "key": "-1"}},
    ],
)
def test_a_damaged_address_gets_a_message_with_no_flag_in_it(ask, values):
    problem = ask.refused("sheet/page", seed="amber", **values)
    assert problem["message"] and "--" not in problem["remedy"]


def test_in_a_clone_the_campaign_is_kept_apart_from_the_bundled_packs(tmp_path, monkeypatch):
    assert campaign_folder(tmp_path) == tmp_path
    monkeypatch.setattr("generator.desk.serving.BUNDLED_CONTENT", tmp_path / "content")
    assert campaign_folder(tmp_path) == tmp_path / "campaign"
