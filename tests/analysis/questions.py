"""Every question that has an Answer, for the tests that hold for all of them."""

from functools import partial

import crackers_lab as cl

OF_A_RUN = "matchup endings lengths first_player economy fingerprint cards abilities effects summons".split()
OF_A_MATRIX = "overall endings fingerprint cards abilities effects summons".split()
OF_DRAFTS = "overview cards matchup".split()
OF_A_SET = [cl.cost_curve, cl.trait_counts, cl.effect_counts, cl.stats_for_cost, cl.prices, cl.opening_odds]
OF_A_SET += [cl.cheap_cards_needed, cl.worse_cards, cl.similar_cards]


def with_parts(answers):
    return [x for answer in answers for x in (answer, *answer.parts.values())]


def three_decks():
    return [cl.starter(name) for name in ("daredevils", "believers", "performers")]


def run(**options):
    played = cl.simulate(*three_decks()[:2], details="all", **options)
    return [getattr(played, name)() for name in OF_A_RUN]


def matrix(**options):
    found = cl.matrix(three_decks(), details="all", **options)
    return [found, *(getattr(found, name)() for name in OF_A_MATRIX)]


def compare(**options):
    a, *others = three_decks()
    return [cl.compare(a, a.card_set.edit("Gravel Gremlin", scale=3), others, **options)]


def card_worth(**options):
    a, *others = three_decks()
    return [cl.card_worth(a, others, cards=["Iron Rhino Rig", "Dust Devil"], **options)]


def sweep(**options):
    a, *others = three_decks()
    return [cl.sweep(a, "Gravel Gremlin", "power", [500, 4000], others, **options)]


def rank_rules(**options):
    return [cl.rank_rules(three_decks()[:2], **options)]


def going_first(**options):
    return [cl.going_first(three_decks()[:2], **options)]


def compare_bots(**options):
    return [cl.compare_bots(*three_decks()[:2], bots=("random", "rule"), **options)]


def drafts(games, **options):
    played = cl.simulate_drafts(cl.starter_cards("life_force"), max(3, games // 2), 2, **options)
    return [getattr(played, name)() for name in OF_DRAFTS]


def of_a_set(game):
    return [*(ask(cl.starter_cards(game)) for ask in OF_A_SET), cl.opening_plays(cl.starter_decks(game)[0], games=40)]


PLAYED = [run, matrix, compare, card_worth, sweep, rank_rules, going_first, compare_bots, drafts]
EVERY = {ask.__name__: partial(ask, games=30, jobs=1, progress=False) for ask in PLAYED}
EVERY |= {game: partial(of_a_set, game) for game in ("energy_crackers", "life_force")}
