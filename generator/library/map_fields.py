"""A GM's own venue, or an old copy of ours, is lent each field of the map's key that it lacks."""

from dataclasses import replace

from generator.rules.scope import Content
from generator.rules.sheet import Field, Sheet
from generator.rules.template_parser import parse_template


def with_key(content: Content, venue: Sheet) -> Sheet:
    lender = content.find(content.world.roles.get("key", ""))
    plans = [name for name, field in venue.fields.items() if field.plan is not None]
    if not isinstance(lender, Sheet) or not plans:
        return venue
    lent = {name: field for name, field in lender.fields.items() if name not in venue.fields}
    for name, field in lent.items():
        if field.plan is not None:  # the venue has its own, under another name
            own = parse_template(f"{{{{ {plans[0]} }}}}", field.place)
            lent[name] = Field(field.key, field.place, own, gm_only=True)
    return replace(venue, fields={**venue.fields, **lent}) if lent else venue
