"""The cards that sit down to a game, sorted for quick look-ups."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from .. import chance, event_kinds as ev, terms as t
from .abilities import Ability, Printed
from .nodes import Step, is_source, walk
from .position import NO_CARDS, Attack, Event, Frame, LastKnown, Modifier, Todo, Use

if TYPE_CHECKING:
    from .rules import Rules


@final
class Face:
    """A printed card, sorted for the engine's quick look-ups."""

    def __init__(self, printed: Printed) -> None:
        abilities = printed.abilities
        self.printed = printed
        self.name = printed.name
        self.cost: i64 = printed.stats[t.COST]
        self.offense: i64 = printed.stats[t.OFFENSE]
        self.defense: i64 = printed.stats[t.DEFENSE]
        self.traits: Final = set(printed.traits)
        self.keywords: Final = vec[str]([word for ability in abilities for word in ability.keywords()])
        self.abilities: Final = abilities
        self.is_token = t.TOKEN in self.traits
        self.is_spell = t.SPELL in self.traits
        self.arrivals: Final = [ability for ability in abilities if ability.is_arrival()]
        self.summon: Ability | None = None
        self.spell: Ability | None = None
        self.usable_in: i64 = 0  # a bit for each zone from which an ability is used by choice
        self.static_in: i64 = 0  # likewise for Continuous text
        self.listens: i64 = 0  # the kinds of event that it triggers on
        self.overhears: i64 = 0  # those of them in which it need take no part
        self.watches_state = False
        self.changes_stats = False  # by Continuous text
        self.rating: i64 = -1  # what the bots make of its text, once they have looked
        self.removals: i64 = 0  # likewise: how many defenders it could get out of the way
        self.reach: i64 = 0  # likewise: how much it could add to a winning turn
        for ability in abilities:
            if ability.means == ev.BY_SUMMON:
                self.summon = ability
            elif ability.means == ev.BY_SPELL:
                self.spell = ability
            elif ability.by_choice():
                self.usable_in |= 1 << ability.zone
            if ability.statics:
                self.static_in |= 1 << ability.zone
            for static in ability.statics:
                self.changes_stats |= static.change.kind.stat >= 0
            self.watches_state |= ability.state is not None
            for pattern in ability.on:
                self.listens |= pattern.kinds
                self.overhears |= i64(0) if is_source(pattern.card) or is_source(pattern.other) else pattern.kinds

    def __reduce__(self) -> tuple[Any, ...]:
        return Face, (self.printed,)

    def stat(self, which: i64) -> i64:
        return self.defense if which == t.DEFENSE else self.offense if which == t.OFFENSE else self.cost


@final
class Table:
    """The rules and the two decks: what every position of a game, and every game of a matchup, shares."""

    def __init__(self, rules: Rules, decks: tuple[list[Printed], list[Printed]]) -> None:
        self.rules = rules
        self.known_faces: dict[Printed, Face] = {}
        self.faces_by_id: dict[int, tuple[Printed, Face]] = {}
        self.watched: i64 = 0  # kinds of event that some card can notice
        self.remembered: i64 = 0  # those that some card looks back on
        self.heard_off_field: i64 = 0
        self.own_hand_triggers = False  # some card triggers from the hand on its own player's actions
        self.turn_chains: list[tuple[tuple[Step, ...], int, bool, Todo | None]] = []
        self.replaced: i64 = 0  # kinds of event that some card replaces
        self.heard_in_hand: i64 = 0
        self.heard_in_dump: i64 = 0
        self.heard_by_house: i64 = 0
        self.usable_in_dump = False
        self.changes_off_field = False  # some effect changes cards in a hand or Deck
        self.watches_state = False
        self.looks_back = False  # some text depends on the order of earlier events
        self.has_zero_defense = False  # some card or token is printed with no defense
        self.reads_hidden = False  # some text asks what is in a hidden zone that is not its controller's
        player = Face(Printed(""))
        self.faces = vec[Face]([player, player])
        self.owners = vec[i64]([0, 1])
        self.decks = vec[vec[i64]]([NO_CARDS, NO_CARDS])
        self.places = self.zeros = NO_CARDS  # by card
        self.probe = Frame(t.NOBODY, 0, ev.BY_RULE)  # see `Position.probe`
        self.fixed_streams = chance.streams(0)  # see `knowledge.blind`
        self.memo = vec[i64]()  # see `Position.remember`
        self.memo_stamps = vec[i64]()
        self.memo_count: i64 = 0
        self.inner_memo: dict[tuple[int, int], int] = {}  # see `stats.memoised_stat`
        self.inner_stamp: i64 = 0
        self.no_modifiers = vec[Modifier]()
        self.no_uses: list[Use] = []
        self.no_attacks = vec[Attack]()
        self.no_alterations: list[tuple[Event, int]] = []
        self.none_known = vec[LastKnown | None]()
        self.seat_decks(decks)
        # Each player holds each house rule as a card of their own, in no zone.
        self.house: Final = [self.face_of(rule) for rule in rules.house]
        self.house_cards: Final = vec[i64]([len(self.faces) + at for at in range(2 * len(self.house))])

    def seat_decks(self, decks: tuple[list[Printed], list[Printed]]) -> None:
        for seat in range(2):
            for printed in decks[seat]:
                self.decks[seat] = append(self.decks[seat], len(self.faces))
                self.faces = append(self.faces, self.face_of(printed))
                self.owners = append(self.owners, seat)
        self.places = vec[i64]([t.DECK * 2 + owner for owner in self.owners])
        self.places[0], self.places[1] = t.LIMBO * 2, t.LIMBO * 2 + 1
        self.zeros = vec[i64]([0] * len(self.faces))
        self.none_known = vec[LastKnown | None]([None] * len(self.faces))

    def face_of(self, printed: Printed) -> Face:
        """The one Face for all equal cards. Hashing a tree is slow, so each object is hashed only once."""
        hit = self.faces_by_id.get(id(printed))
        if hit is not None:
            return hit[1]
        face = self.known_faces.get(printed)
        if face is None:
            face = self.known_faces[printed] = Face(printed)
            for node in walk(printed):
                node.note_needs(self)
        self.faces_by_id[id(printed)] = (printed, face)
        return face

    def variant(self, face: Face, token: bool, blank: bool) -> Face:
        """The face of a copy: the same printed values, as a token or as a card, with or without its effects."""
        if face.is_token == token and not blank:
            return face
        key = -(id(face) + 2 * int(blank) + int(token))
        hit = self.faces_by_id.get(key)
        if hit is None:
            old = face.printed
            traits = tuple(trait for trait in old.traits if trait != t.TOKEN) + ((t.TOKEN,) if token else ())
            new = Printed(old.name, old.stats, traits) if blank else replace(old, traits=traits)
            hit = self.faces_by_id[key] = (old, self.face_of(new))
            hit[1].rating = i64(0) if blank else face.rating
            hit[1].reach = i64(0) if blank else face.reach
            hit[1].removals = i64(0) if blank else face.removals
        return hit[1]
