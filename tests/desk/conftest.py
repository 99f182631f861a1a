import pytest

from generator.desk.serving import served_app


class Page:
    """Asks the app as its own page does, with no browser."""

    def __init__(self, folder):
        self.client = served_app(folder).test_client()

    def answer(self, route, values):
        response = self.client.post(f"/api/{route}", json=values, headers={"Origin": "http://localhost"})
        assert response.status_code == 200, response.text
        return response.json

    def __call__(self, route, /, **values):
        answer = self.answer(route, values)
        assert "refused" not in answer, answer
        return answer

    def refused(self, route, /, **values):
        """The first problem."""
        return self.answer(route, values)["refused"][0]


@pytest.fixture
def ask(tmp_path):
    """The campaign is the test's folder, as it is for the fixtures `write` and `gen`."""
    return Page(tmp_path)
