"""What abilities do to detectives and to the city. What they do to decks and hands is in `card_effects`."""

from kibitz.abilities import Selector, Use
from kibitz.engine import (
    CARD,
    FACE,
    NUMBER,
    SEAT,
    SQUARE,
    SQUARES,
    Event,
    Face,
    Play,
    Prompt,
    Seat,
    Square,
    choose,
    may_choose,
)
from kibitz.titles.detectives.rules import city, hand, powers, shooting, words
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.card_effects import MOST, PEEKED, WHAT_TO_KEEP, bury, keeps_some
from kibitz.titles.detectives.rules.movement import arrive
from kibitz.titles.detectives.rules.verbs import is_rival, names, target_prompt, verb
from kibitz.titles.detectives.rules.words import OF_THE_LIVING, Shield, State, square_of
from kibitz.titles.detectives.schema import perks
from kibitz.titles.detectives.schema.rows import BLACK_JOKER

WHICH_SHIELD, WHICH_PERK = target_prompt("which-shield"), target_prompt("which-perk")
WHOM_TO_KILL, WHOM_TO_RAISE = target_prompt("whom-to-kill"), target_prompt("whom-to-raise")
WHOM_TO_PUSH, WHOM_TO_DETAIN = target_prompt("whom-to-push"), target_prompt("whom-to-detain")
WHERE_TO_SWAP, WHERE_TO_FLIP = target_prompt("where-to-swap"), target_prompt("where-to-flip")
WHERE_TO_BLAST, WHERE_TO_GO = target_prompt("where-to-blast"), target_prompt("where-to-go")
WHERE_TO_LOOK, WHICH_KING = target_prompt("where-to-look"), target_prompt("which-king")
WHERE_TO_RAISE = Prompt("where-to-raise", "DE-L-KH", target=SEAT)
WHERE_TO_PUSH = Prompt("where-to-push", "DE-L-JH", target=SEAT)
WHERE_TO_FLEE = Prompt("where-to-flee", "DE-L-4S")

SWAPPED = Event("swapped", who=SEAT, start=SQUARE, square=SQUARE)
COVERED = Event("covered", card=CARD, square=SQUARE)
BLASTED = Event("blasted", card=CARD, square=SQUARE)
ROOMIER = Event("roomier", who=SEAT)
TOOK_PERK = Event("took-perk", who=SEAT, perk=FACE, victim=SEAT)
GAINED_MOVES = Event("gained-moves", who=SEAT, count=NUMBER)
GAINED_INTERACTION = Event("gained-interaction", who=SEAT)
GOES_AGAIN = Event("goes-again", who=SEAT)
HE_IS_THERE, HE_IS_NOT_THERE = (
    Event("he-is-there", squares=SQUARES),
    Event("he-is-not-there", squares=SQUARES),
)


@verb("win [the game]")
def win(s: State, use: Use) -> None:
    """DE-L-BJ."""
    s.end([use.seat], "black-joker" if use.ability.face == BLACK_JOKER else "card")


# Turns


def _in_own_turn(s: State, use: Use, *_: object) -> bool:
    return use.seat == s.active and not s.turn.over


@verb("gain {n:amount} [extra|more] move [this turn]", legal=_in_own_turn)
def gain_moves(s: State, use: Use, n: int) -> None:
    """In your own turn. A step is still paid for."""
    if _in_own_turn(s, use) and n:
        s.turn.gained_moves += min(n, MOST)
        s.tell(GAINED_MOVES, use.seat, min(n, MOST))


@verb("gain {n:amount} [extra|more] interaction [this turn]", legal=_in_own_turn)
def gain_interactions(s: State, use: Use, n: int) -> None:
    """In your own turn. A location can still be activated only once in it."""
    for _ in range(min(n, MOST - s.turn.gained_interactions) * _in_own_turn(s, use)):
        s.turn.gained_interactions += 1
        s.tell(GAINED_INTERACTION, use.seat)


def _may_go_again(s: State, use: Use) -> bool:
    return use.seat == s.active and not (s.turn.again or s.turn.is_extra)


@verb("take (another|a extra) turn", legal=_may_go_again)
def extra_turn(s: State, use: Use) -> None:
    """Right after your own, unless that is an extra one."""
    if _may_go_again(s, use):
        s.turn.again = True
        s.tell(GOES_AGAIN, use.seat)


def _has_played(s: State, use: Use) -> bool:
    return not (s.detectives[use.seat].missed_last or s.detectives[use.seat].detained)


@verb("(miss|skip) (a|(your|their) next) turn", asks=WHOM_TO_DETAIN, legal=_has_played, harms=True)
def miss_turn(s: State, use: Use) -> None:
    """DE-L-8H: no one is made to miss two in a row."""
    if _has_played(s, use):
        shooting.detain(s, use.seat)


# Perks and shields


@verb("(gain|draw) {n:amount} (perk|level)", posthumous=True)
def level(s: State, use: Use, n: int) -> None:
    """DE-19: DE-L-7H, DE-L-6H, DE-L-5H and DE-L-2H."""
    powers.gain_levels(s, use.seat, min(n, MOST))


@verb(
    "look at the top {n:number} perk [and|then] keep {kept:number} [[and] {rest}]",
    legal=lambda s, use, *_: s.perk_deck,
    check=keeps_some,
)
def pick_perk(s: State, use: Use, n: int, kept: int, rest: str | None) -> Play[None]:
    """The rest stay on top, unless it says otherwise."""
    s.tell(PEEKED, use.seat, v.PERK_DECK)
    hand.show(s, use.seat, top := s.perk_deck[-n:])
    for _ in range(min(kept, len(top))):
        faces = sorted(s.cards.faces([card for card in top if card in s.perk_deck]))
        face = yield from choose(use.seat, WHAT_TO_KEEP, v.KEEP, faces, use.ability.face)
        powers.gain_perk(s, use.seat, s.cards.find(s.perk_deck, face))
    if rest:
        bury(s, top, s.perk_deck)


@verb("(remove|discard|lose) {what:perk}", asks=WHICH_PERK, harms=True, posthumous=True)
def remove_perk(s: State, use: Use, what: Face) -> Play[None]:
    """DE-L-6S: it leaves the game."""
    owner = words.owner_of(s, what)
    assert owner is not None
    yield from names(s, use, owner)
    yield from powers.lose_perk(s, owner, what)


@verb(
    "(take|steal) {what:perk}",
    suits=lambda s, use, what: words.owner_of(s, what) != use.seat,
    harms=True,
    elsewhere=True,
    posthumous=True,
)
def take_perk(s: State, use: Use, what: Face) -> Play[None]:
    """Its lines with no timing do not happen again."""
    owner = words.owner_of(s, what)
    assert owner is not None
    yield from names(s, use, owner)
    s.cards.take(what, s.detectives[owner].perks, s.detectives[use.seat].perks)
    s.tell(TOOK_PERK, use.seat, what, owner)


@verb("(discard|break|lose) {what:shield}", asks=WHICH_SHIELD, harms=True)
def break_shield(s: State, use: Use, what: Shield) -> Play[None]:
    """DE-L-QH."""
    yield from names(s, use, what[0])
    if words.is_raised(s, what):  # it may have gone to make room in the window
        hand.lose_shield(s, *what)


@verb(
    "raise (a king as a shield|a shield from (your|their) hand)",
    legal=lambda s, use: shooting.has_room_for_shield(s, use.seat),
)
def raise_shield(s: State, use: Use) -> Play[None]:
    """A king from the hand, if there is one, without spending an action."""
    me = s.detectives[use.seat]
    if shooting.has_room_for_shield(s, use.seat):
        kings = s.cards.among(me.hand, me.values.kings)
        if king := (yield from may_choose(use.seat, WHICH_KING, v.SHIELD, kings, use.ability.face)):
            shooting.lay_shield(s, use.seat, king)


def _spare_kings(s: State, use: Use) -> list[Face]:
    kings = s.detectives[use.seat].values.kings
    faces = [face for suit in s.decks for face in s.cards.distinct(s.discards[suit]) if face in kings]
    return faces if shooting.has_room_for_shield(s, use.seat) else []


@verb("raise a (discarded king as a shield|shield from the discard)", legal=_spare_kings)
def salvage_shield(s: State, use: Use) -> Play[None]:
    """A king from any discard pile, without spending an action."""
    if kings := _spare_kings(s, use):
        king = yield from choose(use.seat, WHICH_KING, v.TAKE, kings, use.ability.face)
        shooting.lay_shield(s, use.seat, king, hand.pile_of(s, king))


# Life and death


def _is_mortal(s: State, use: Use, who: Seat) -> bool:
    return is_rival(s, use, who) and not s.detectives[who].protected


def _is_exposed(s: State, use: Use, who: Seat) -> bool:
    return is_rival(s, use, who) and perks.OUT_OF_SIGHT not in s.detectives[who].powers


@verb(
    "kill {who:player}",
    asks=WHOM_TO_KILL,
    suits=_is_mortal,
    harms=True,
    elsewhere=True,
    posthumous=True,
    wants=OF_THE_LIVING,
)
def kill(s: State, use: Use, who: Seat) -> Play[None]:
    """DE-L-KS: it is no shot, so it cannot be blocked and earns no perk. You search the body."""
    if (yield from names(s, use, who)) and not s.detectives[who].protected:
        yield from shooting.kill(s, use.seat, who)


@verb(
    "shoot [at] {who:player}",
    asks=WHOM_TO_KILL,
    suits=_is_exposed,
    harms=True,
    elsewhere=True,
    wants=OF_THE_LIVING,
)
def shoot(s: State, use: Use, who: Seat) -> Play[None]:
    """A shot at any range that takes no ace and no action. It can be blocked, and earns a perk."""
    if square_of(s, who):
        yield from shooting.fire(s, use.seat, who)


@verb(
    "(resurrect|revive) {who:player} [for {n:number} more hand limit]",
    asks=WHOM_TO_RAISE,
    suits=lambda s, use, who, n: not square_of(s, who),
    posthumous=True,
    wants={"who": words.DEAD},
)
def resurrect(s: State, use: Use, who: Seat, n: int | None) -> Play[None]:
    """DE-L-KH: on an empty square of your choice. Your own hand limit rises for good."""
    if not square_of(s, who):
        square = yield from choose(use.seat, WHERE_TO_RAISE, v.PLACE, s.vacant(s.city_map.squares), who)
        if n:
            s.detectives[use.seat].extra_room += n
            s.tell(ROOMIER, use.seat)
        yield from shooting.come_back(s, who, square)


# Moving


def _elsewhere(s: State, use: Use, square: Square) -> bool:
    return square != square_of(s, use.seat)


def _one_place(content: object, *named: Selector) -> str | None:
    where = named[-1]
    several = where.count > 1 or (where.how == "each" and where.noun.role == "noun" and not where.order)
    return "it can be only one" if several else None


@verb("(go|move|step|return) [to] {where:location}", asks=WHERE_TO_GO, suits=_elsewhere, check=_one_place)
def go(s: State, use: Use, where: Square) -> None:
    """DE-L-4H: it costs no Move and no cards."""
    arrive(s, use.seat, where, v.CARRIED)


@verb(
    "(push {who:player}|move {who:player} a step)",
    asks=WHOM_TO_PUSH,
    suits=lambda s, use, who: square_of(s, who),
    wants=OF_THE_LIVING,
)
def push(s: State, use: Use, who: Seat) -> Play[None]:
    """DE-L-JH: to a location next to theirs, of your choice."""
    if (yield from names(s, use, who)):
        around = s.city_map.tolls[square_of(s, who)]
        arrive(s, who, (yield from choose(use.seat, WHERE_TO_PUSH, v.PLACE, around, who)), v.CARRIED)


@verb(
    "(move|send|pull) {who:player} to {where:location}",
    asks=WHOM_TO_PUSH,
    suits=lambda s, use, thing: isinstance(thing, str) or square_of(s, thing),
    check=_one_place,
    wants=OF_THE_LIVING,
)
def send(s: State, use: Use, who: Seat, where: Square) -> Play[None]:
    """Distances are counted from you, not from them."""
    if (yield from names(s, use, who)) and where != square_of(s, who):
        arrive(s, who, where, v.CARRIED)


def _stands_elsewhere(s: State, use: Use, who: Seat) -> bool:
    return bool(square_of(s, who)) and _elsewhere(s, use, square_of(s, who))


@verb(
    "(swap|trade|change) place with {who:player}",
    suits=_stands_elsewhere,
    elsewhere=True,
    wants=OF_THE_LIVING,
)
def swap_places(s: State, use: Use, who: Seat) -> Play[None]:
    """Each of you enters the other's square."""
    if (yield from names(s, use, who)) and _stands_elsewhere(s, use, who):
        mine, theirs = square_of(s, use.seat), square_of(s, who)
        s.detectives[who].square = mine  # so that neither meets the other
        arrive(s, use.seat, theirs, v.CARRIED)
        arrive(s, who, mine, v.CARRIED, start=theirs)


# The city


def _is_new(s: State, use: Use, square: Square) -> bool:
    return bool(city.worth_a_look(s, use.seat, (square,))) and words.face_down.does(s, use, square)


@verb("look at {where:location}", asks=WHERE_TO_LOOK, suits=_is_new, wants={"where": words.FACE_DOWN})
def look(s: State, use: Use, where: Square) -> Play[None]:
    """DE-L-KD: a face-down one that you have not seen."""
    if where not in s.uncovered:
        yield from city.look_at(s, use.seat, where)


def _cover(s: State, square: Square) -> None:
    del s.uncovered[square]
    s.tell(COVERED, s.card_at(square), square)
    city.redraw_map(s)


@verb("(turn over|flip) {where:location}", "turn {where:location} over", asks=WHERE_TO_FLIP)
def turn_over(s: State, use: Use, where: Square) -> Play[None]:
    """DE-L-JD: either way, without activating it."""
    if where in s.uncovered:
        _cover(s, where)
    else:
        yield from city.uncover(s, use.seat, where)


@verb(
    "(uncover|reveal) {where:location}",
    "turn {where:location} face up",
    asks=WHERE_TO_FLIP,
    suits=words.face_down.does,
    wants={"where": words.FACE_DOWN},
)
def turn_up(s: State, use: Use, where: Square) -> Play[None]:
    """Without activating it."""
    if where not in s.uncovered:
        yield from city.uncover(s, use.seat, where)


@verb(
    "turn {where:location} face down",
    asks=WHERE_TO_FLIP,
    suits=words.face_up.does,
    wants={"where": words.FACE_UP},
)
def turn_down(s: State, use: Use, where: Square) -> None:
    """Everyone remembers what it is."""
    if where in s.uncovered:
        _cover(s, where)


@verb("swap {first:location} (with|and) {where:location}", asks=WHERE_TO_SWAP, check=_one_place)
def swap_locations(s: State, use: Use, first: Square, where: Square) -> None:
    """DE-L-QC: each keeps its side up, and the detectives stay on their squares."""
    if first and first != where:
        index = s.city_map.grid.index
        s.city[index[first]], s.city[index[where]] = s.card_at(where), s.card_at(first)
        moved = {first: where, where: first}
        s.uncovered = {moved.get(square, square): location for square, location in s.uncovered.items()}
        city.redraw_map(s)
        s.tell(SWAPPED, use.seat, first, where)


def _can_blow_up(s: State, use: Use, square: Square) -> bool:
    if s.crater is not None or not words.face_up.does(s, use, square):
        return False
    return s.cards.face(s.card_at(square)) != BLACK_JOKER


@verb(
    "(blow up|destroy) {where:location}",
    asks=WHERE_TO_BLAST,
    suits=_can_blow_up,
    check=_one_place,
    wants={"where": words.FACE_UP},
)
def crater(s: State, use: Use, where: Square) -> Play[None]:
    """DE-L-4S: a face-up one but the Black Joker becomes the city's one crater."""
    if s.crater is not None or s.uncovered.pop(where, None) is None:
        return
    s.crater = where
    city.redraw_map(s)
    s.tell(BLASTED, s.card_at(where), where)
    for victim in s.living():
        if square_of(s, victim) == where:
            hand.discard_all(s, victim, s.detectives[victim].hand)
            refuge = yield from choose(victim, WHERE_TO_FLEE, v.PLACE, s.city_map.tolls[where])
            arrive(s, victim, refuge, v.CARRIED)


def clue_area(s: State, start: Square, n: int | None, line: str | None) -> list[Square]:
    return [
        at
        for at in s.city_map.grid.cells
        if (words.in_line(s, start, at, line) if line else words.distance(s, start, at) <= (n or 0))
    ]


@verb("(reveal|announce) whether the black joker is (within {n:number} [square]|in (your|this) {line:lane})")
def clue(s: State, use: Use, n: int | None, line: str | None) -> None:
    """Everyone hears the answer."""
    area = clue_area(s, square_of(s, use.seat), n, line)
    is_there = BLACK_JOKER in s.cards.faces([s.card_at(square) for square in area])
    for square in s.city_map.grid.cells:
        if (square in area) != is_there:
            s.cards.rule_out(s.card_at(square), BLACK_JOKER)
    s.tell(HE_IS_THERE if is_there else HE_IS_NOT_THERE, area)
