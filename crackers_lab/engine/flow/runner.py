"""Setting a game up, and running it from one question to the next."""

from librt.vecs import vec
from mypy_extensions import i64

from .. import chance, continuous, event_kinds as ev, terms as t
from ..state import AFTER_EACH_STEP, AT_ITS_END, NO_CARDS, PENDING, Frame, Position, Table, stats
from . import moves, outcomes, plays, resolution, triggers, turns


def empty_position(table: Table, seed: int, stepwise: bool) -> Position:
    """Both decks unshuffled, and nothing begun."""
    piles = vec[vec[i64]]([NO_CARDS] * t.PILES)
    for place in range(t.DUMP * 2 + 2):
        piles[place] = table.decks[place][:] if place < 2 else vec[i64](capacity=2 * t.FEW)
    p = Position(table, piles, table.places[:], table.zeros[:])
    p.health, p.energy = vec[i64]([table.rules.health] * 2), vec[i64]([0, 0])
    p.streams, p.last_known, p.entered = chance.streams(seed), table.none_known[:], table.zeros[:]
    if stepwise:
        p.stepwise, p.watched = True, ev.EVERYTHING
    f = Frame(t.NOBODY, 0, ev.BY_RULE, turns.NEXT_TURN)
    f.settles = AFTER_EACH_STEP
    p.call(f)
    for face in table.house:
        for seat in range(2):
            moves.add_statics(p, p.add_card(face, seat), t.LIMBO)
        p.watchers = p.watchers or face.watches_state
    return p


def dealt(table: Table, seed: int, first: int, stepwise: bool, observed: bool = False, recorded: int = 0) -> Position:
    """A game ready to `advance` into its first turn. With `first` NOBODY, the game's coin or dice decide."""
    p = empty_position(table, seed, stepwise)
    p.watched |= recorded
    if observed:
        p.held = table.zeros[:]
    f, rules = p.stack[0], p.rules
    if first == t.NOBODY:
        first = rules.first_player(p, f)
    p.first = p.player = first
    rules.set_up(p)
    for seat in range(2):
        count = rules.opening_hand + (0 if seat == first else rules.second_player_cards)
        deal(p, f, seat, count)
        if rules.mulligan and not has_first_play(p, seat):
            triggers.note(p, f, seat, "{player} draws a new hand, having no first-turn play.")
            for card in p.pile(t.HAND, seat)[:]:
                moves.lift(p, card)
                moves.put(p, card, t.DECK, seat)
                if observed:
                    p.held[card] = 0
            deal(p, f, seat, count)
    return p


def deal(p: Position, f: Frame, seat: i64, count: int) -> None:
    moves.shuffle_deck(p, f, seat)
    for _ in range(min(count, len(p.pile(t.DECK, seat)))):
        card = p.pile(t.DECK, seat)[-1]
        moves.lift(p, card)
        moves.put(p, card, t.HAND, seat)
    triggers.note(p, f, seat, "{player} draws an opening hand of {amount}.", len(p.pile(t.HAND, seat)))


def has_first_play(p: Position, seat: i64) -> bool:
    for card in p.pile(t.HAND, seat):
        if stats.price(p, card) <= p.rules.first_energy(p, seat) and not plays.obstacle(p, card, seat, True):
            return True
        if p.face[card].summon is not None and not plays.summon_obstacle(p, card, seat, True):
            return True
    return False


def resume_inside(p: Position, stage: str) -> None:
    """Make a position laid out by hand the middle of seat 0's turn, in a stage where the player acts."""
    f = p.stack[0]
    p.stage = stage
    steps = p.rules.turn_steps(p)
    opened = False
    for at, step in enumerate(steps):
        if isinstance(step, turns.OpenStage):
            opened = step.stage == stage
        elif opened and isinstance(step, turns.Act):
            f.push(steps[at:])
            break
    p.fresh = NO_CARDS
    triggers.watch_states(p, False)


def act(p: Position, action: i64) -> None:
    """Answer the open question with one of its options, and run on to the next."""
    if len(p.options) > 1:
        p.decisions += 1
        stream = chance.BOT_STREAM + p.decider
        p.streams[stream] = chance.advance(p.streams[stream])
    p.stack[-1].answer, p.options = action, NO_CARDS
    advance(p)


def luck(p: Position, limit: i64) -> i64:
    """A bot's random number for this decision. Asking changes nothing, so a replay needs only the actions."""
    return chance.below(chance.advance(p.streams[chance.BOT_STREAM + p.decider]), limit)


def advance(p: Position) -> None:
    stack = p.stack
    while not p.ending:
        f = stack[-1]
        if f.settles == AFTER_EACH_STEP and f.answer == t.NO_ACTION:
            if outcomes.check(p, f):
                continue
            if len(p.waiting) > f.mark:
                triggers.release_waiting(p, f.mark)
                continue
        todo = f.todo
        if todo is not None:
            p.running, f.todo = todo, todo.rest
            if todo is PENDING:
                resolution.take_up(p, f)
            else:
                todo.step.run(p, f)
            if len(p.options) > 0:
                f.todo = todo
                if p.may_have(continuous.OPEN_HAND):
                    open_hands(p)
                return
        else:
            stack.pop()
            if f.settles == AT_ITS_END and len(p.waiting) > f.mark:
                triggers.release_waiting(p, f.mark)
    p.decider = t.NOBODY
    stack[0].cause = p.last_event if p.ending != t.STALLED else None
    triggers.emit(p, stack[0], ev.GAME_OVER if p.ending == t.STALLED else ev.GAME_OVER | ev.STAGE_OVER, p.player)


def reconsider(p: Position) -> None:
    """Ask the open question afresh, after the position has been changed by hand."""
    p.options = NO_CARDS
    advance(p)


def open_hands(p: Position) -> None:
    for seat in range(2):
        if stats.has(p, continuous.OPEN_HAND, seat):
            for card in p.pile(t.HAND, seat):
                p.known[card] = t.BOTH_SEATS
