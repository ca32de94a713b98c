"""The positions that a set of cards is tried in."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any

from ...engine import terms as t
from ...play.setups import LaidOut
from ...text.restate.nouns import listed
from ..graph.matches import DECK, DUMP, HAND
from .pool import Members, Pool

MOST_PLACINGS = 6
FULL_DUMP = 20
SHORT_DECK = 2
# What may be laid out beside the cards themselves: cards with no text, and lost health.
IN_HAND, ON_FIELD, IN_DUMP, ENEMY, WALL, WOUNDS = range(6)
NO_PROPS = (0,) * 6


@dataclass(frozen=True)
class Layout:
    members: Members
    zones: tuple[int, ...]
    energy: int
    props: tuple[int, ...] = NO_PROPS

    def with_prop(self, prop: int, count: int) -> Layout:
        return replace(self, props=(*self.props[:prop], count, *self.props[prop + 1 :]))

    def sides(self, pool: Pool) -> tuple[dict[str, Any], dict[str, Any]]:
        (health, energy, dump), props, blank = pool.game.keys, self.props, [pool.blank]
        keys = {t.HAND: "hand", t.FIELD: "field", t.DUMP: dump, t.DECK: "deck"}
        sides: tuple[dict[str, Any], dict[str, Any]] = ({key: [] for key in keys.values()}, {"field": []})
        for (name, side), zone in zip(self.members, self.zones, strict=True):
            sides[side][keys[zone]].append(name)
        you, opponent = sides
        for prop, zone in ((IN_HAND, t.HAND), (ON_FIELD, t.FIELD), (IN_DUMP, t.DUMP)):
            you[keys[zone]] += blank * props[prop]
        opponent["field"] += blank * props[ENEMY] + [pool.wall] * props[WALL]
        settings = pool.settings
        draws = any(pool.profile(name).uses_deck for name, _ in self.members)
        left = settings.deck_size - settings.opening_hand - props[IN_DUMP] if draws else 0
        you["deck"] += blank * max(SHORT_DECK, left)
        opponent["deck"] = blank * max(SHORT_DECK, left)
        you[energy] = self.energy
        if props[WOUNDS]:
            you[health] = pool.game.rules(settings).health - props[WOUNDS]
        return sides

    def setup(self, pool: Pool) -> LaidOut:
        """Where the rules hand out energy by the turn, it is the first turn with enough."""
        top = pool.game.top_cost(pool.settings)
        turn = max(3, 2 * min(self.energy, top) - 1) if top else 3
        sets, names = (pool.card_set, pool.card_set), ("Player A", "Player B")
        return LaidOut(sets, pool.settings, 0, names, turn, "", self.sides(pool))

    def described(self, pool: Pool) -> str:
        words, (you, opponent) = pool.game.words, self.sides(pool)
        you["deck"] = [name for name in you["deck"] if name != pool.blank]
        places = [
            (you["field"], "on the field"),
            (you["hand"], "in hand"),
            (you[pool.game.keys[2]], f"in the {words.dump}"),
            (you["deck"], "on top of the deck"),
            (opponent["field"], "on the opponent's field"),
        ]
        found = [
            f"{listed([name if n == 1 else f'{n} × {name}' for name, n in Counter(names).items()])} {where}"
            for names, where in places
            if names
        ]
        if self.props[WOUNDS]:
            found.append(f"you at {words.health_count(you[pool.game.keys[0]])}")
        return "; ".join(found)


def placings(pool: Pool, members: Members) -> list[tuple[int, ...]]:
    """Where the cards might start: each in the zones that its text, or another's, gives a reason for."""
    profiles = [pool.profile(name) for name, _ in members]
    options = []
    for (_, side), profile in zip(members, profiles, strict=True):
        enters = any(other.awaits_entry & profile.forms for other in profiles)
        zones = [t.HAND] if profile.is_spell else [t.HAND, t.FIELD] if profile.zones & HAND or enters else [t.FIELD]
        others = [other for other in profiles if other is not profile or profiles.count(profile) > 1]
        for at, (zone, bit) in enumerate(((t.DUMP, DUMP), (t.DECK, DECK))):
            if profile.zones & bit or any(other.fetches[at] & profile.forms for other in others):
                zones.append(zone)
        options.append(zones if side == t.YOU else [t.FIELD])
    ranked = sorted(product(*(range(len(zones)) for zones in options)), key=sum)
    found = [tuple(zones[at] for zones, at in zip(options, choice, strict=True)) for choice in ranked]
    fielded = tuple(t.FIELD if t.FIELD in zones else zones[0] for zones in options)
    distinct = {tuple(sorted(zip(members, zones, strict=True))): zones for zones in [found[0], fielded, *found]}
    return list(islice(distinct.values(), MOST_PLACINGS))


def layouts(pool: Pool, members: Members, energy: int, lethal: bool) -> Iterator[Layout]:
    """Each placing by itself, and then with props. A lethal set gets no help on either field."""
    profiles = [pool.profile(name) for name, _ in members]
    rules = pool.game.rules(pool.settings)
    dump = FULL_DUMP if any(profile.uses_dump for profile in profiles) else 0
    wounds = max(0, rules.health - 1) if any(profile.uses_health for profile in profiles) else 0
    for helped in (False, True):
        for zones in placings(pool, members):
            own = sum(zone == t.FIELD and side == t.YOU for (_, side), zone in zip(members, zones, strict=True))
            theirs = sum(side for _, side in members)
            if max(own, theirs) > rules.zones or any(x.side and pool.profile(x.name).is_spell for x in members):
                continue
            if not helped:
                yield Layout(members, zones, energy)
            elif lethal:
                if dump or wounds:
                    yield Layout(members, zones, energy, (0, 0, dump, 0, 0, wounds))
            else:
                fodder, room = int(len(members) - theirs < rules.zones), rules.zones - theirs
                wall = int(room > 1 and any(profile.fights for profile in profiles))
                yield Layout(members, zones, energy, (1, fodder, dump, int(room > 0), wall, wounds))
