"""The sheet that an address names: by its seed, its kept id or, once it is changed, all that it holds."""

import base64
import json
import zlib
from typing import NamedTuple

from generator import limits
from generator.desk.asking import Asked
from generator.desk.campaign import campaign
from generator.library.library import Library
from generator.problems import mistake
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.use_cases.choices import at_home
from generator.use_cases.drafts import Data, Draft
from generator.use_cases.fresh import seed_for
from generator.use_cases.own_files import stored
from generator.use_cases.sheets import sheet_named


class Address(NamedTuple):
    sheet: str = ""  # an id, or the role `boss`; nothing means the world's venue
    world: str = ""
    preset: str = ""
    tier: int | None = None  # as it was asked for; nothing leaves it to the seed
    seed: str = ""
    draft: str = ""
    version: str = ""  # of the kept file, when the draft of it was begun

    @staticmethod
    def asked(ask: Asked) -> "Address":
        texts = {name: ask.text(name, limits.FILE_BYTES) for name in Address._fields if name != "tier"}
        return Address(tier=ask.tier, **texts)

    def settled(self) -> "Address":
        """With a seed, if it needs one."""
        if self.seed or self.draft or self.sheet in campaign().library().kept:
            return self
        library, sheet = self._sheet()
        return self._replace(seed=seed_for(library, sheet, self.tier))

    def _sheet(self) -> tuple[Library, Sheet]:
        library = campaign().library(self.world, self.preset)
        id = self.sheet or "venue"
        is_role = id in ("venue", "boss") and library.find(id) is None
        return at_home(library, library.role(id, Sheet) if is_role else sheet_named(library, id), self.tier)

    def opened(self) -> Draft:
        return campaign().remembered(self, self._read)

    def _read(self) -> Draft:
        if self.draft:
            return Draft.read(campaign().library(), _unpacked(self.draft))
        library, sheet = self._sheet()
        seed = sheet.kept.seed if sheet.kept else self.seed
        return Draft(library, roll_sheet(library, sheet, seed, self.tier), seed)

    def changed_to(self, draft: Draft) -> "Address":
        text = json.dumps(draft.data, ensure_ascii=False, separators=(",", ":"))
        packed = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
        address = self._replace(seed="", draft=packed, version=self.version or self.version_now())
        campaign().remembered(address, lambda: draft)
        return address

    def version_now(self) -> str:
        file = campaign().library().kept.get(self.sheet)
        return stored(file.data.decode("latin-1")).version if file else ""

    def unkept(self, sheet: Sheet) -> "Address":
        """That of a new sheet of the same kind as a kept one."""
        assert sheet.kept is not None
        return Address(sheet.kept.sheet_id, sheet.pack, next(iter(sheet.kept.presets), ""), sheet.tier)


def _unpacked(packed: str) -> Data:
    try:
        text = zlib.decompressobj().decompress(base64.urlsafe_b64decode(f"{packed}=="), limits.FILE_BYTES)
        data = json.loads(text)
    except (ValueError, zlib.error, RecursionError):
        data = None
    if not isinstance(data, dict) or not isinstance(data.get("fields"), dict):
        raise mistake("this address is cut short or damaged", "Copy the whole of it, and try again.")
    return data
