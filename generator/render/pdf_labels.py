"""What a PDF says of itself: its title, how to print it, and that we made it."""

from html import escape

from generator.blocks import Deck
from generator.document import Document, walk
from generator.render.setup import MAKER, PageSetup

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>{claim}
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


def metadata(document: Document, is_accessible: bool) -> bytes:
    title = "".join(filter(str.isprintable, document.title)) or MAKER
    claim = "<pdfuaid:part>1</pdfuaid:part>" if is_accessible else ""
    return _XMP.format(title=escape(title), claim=claim).encode()


def print_hints(document: Document, setup: PageSetup) -> dict[str, str]:
    """What a reader's print dialog is to start with. A part asks for no scaling by its class."""
    modes = {block.mode for part in document.parts for block in walk(part.blocks) if isinstance(block, Deck)}
    hints = {}
    if setup.booklet or modes or any("actual-size" in part.style.split() for part in document.parts):
        hints["PrintScaling"] = "/None"
    if setup.booklet:
        hints["Duplex"] = "/DuplexFlipShortEdge"
    elif modes:
        hints["Duplex"] = "/DuplexFlipLongEdge" if "duplex" in modes else "/Simplex"
    return hints


def signed(pdf: bytes) -> bytes:
    """With a comment near its end by which we know the file for ours. No offset in the file moves."""
    body, marker, tail = pdf.rpartition(b"startxref")
    return body + f"%{MAKER}\n".encode() + marker + tail
