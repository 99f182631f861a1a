"""The page's own files, which are the same for every campaign: its HTML, scripts, styles and fonts."""

from generator import files
from generator.render.styles import FAMILIES, font_face

_PAGE = files.BUNDLED_TEMPLATES / "desk"
_FONTS = files.BUNDLED_TEMPLATES / "fonts"
# Not the system's list: Windows may call a script plain text, and a browser then refuses it.
TYPES = {
    "html": "text/html",
    "js": "text/javascript",
    "css": "text/css",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
}


def page_files() -> dict[str, bytes]:
    """By address. Each file in css/ joins desk.css, in order of name."""
    found = {"icon.svg": (files.BUNDLED_TEMPLATES / "site" / "icon.svg").read_bytes()}
    found["fit.js"] = (files.BUNDLED_TEMPLATES / "print" / "fit.js").read_bytes()
    for path in _PAGE.rglob("*"):
        if path.suffix[1:] in TYPES and path.parent != _PAGE / "css":
            found[path.relative_to(_PAGE).as_posix()] = path.read_bytes()
    found["desk.css"] = b"\n".join(path.read_bytes() for path in sorted((_PAGE / "css").glob("*.css")))
    faces = []
    for family, stem in FAMILIES.items():
        for path in sorted(_FONTS.glob(f"{stem}-*.ttf")):
            found[f"fonts/{path.name}"] = path.read_bytes()
            faces.append(font_face(family, path, f"fonts/{path.name}"))
    found["fonts.css"] = "\n".join(faces).encode()
    return found
