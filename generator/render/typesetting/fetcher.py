"""What WeasyPrint may load. Its own fetcher would read any local file and reach the network."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator import files
from generator.render.pictures import SCHEME


class OwnFilesOnly(URLFetcher):  # type: ignore[misc]
    def __init__(self, templates: Path | None) -> None:
        super().__init__(allowed_protocols=("file", "data"), allow_redirects=False)
        self._folders = [folder.resolve() for folder in (templates, files.BUNDLED_TEMPLATES) if folder]
        self.pictures: Mapping[str, bytes] = {}  # by name

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith(SCHEME):
            return URLFetcherResponse(url, self.pictures[url.removeprefix(SCHEME)])
        parts = urlsplit(url)
        if parts.scheme != "data":
            # An install on a network share has a host in its address. No other host is even looked up.
            hosts = {urlsplit(folder.as_uri()).netloc for folder in self._folders} | {""}
            if parts.scheme == "file" and parts.netloc in hosts:
                share = f"//{parts.netloc}" if parts.netloc else ""
                path = Path(url2pathname(share + parts.path)).resolve()
                if any(map(path.is_relative_to, self._folders)):
                    return URLFetcherResponse(url, path.read_bytes())
            raise ValueError(f"{url} is outside the templates folder")
        return super().fetch(url, headers)
