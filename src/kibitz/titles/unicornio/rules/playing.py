"""Playing a card or using a power: its target, its window, and what comes of it."""

from functools import lru_cache

from kibitz.abilities import Use, notice, pay_and_resolve, resolve, run, settle, spend
from kibitz.engine import PASS, Ask, Face, Play, Prompt, Seat
from kibitz.titles.unicornio.rules import events, moving
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.aiming import TargetOptions, choose_target, tell_target
from kibitz.titles.unicornio.rules.effects import redirect
from kibitz.titles.unicornio.rules.ending import at_target, most_valuable
from kibitz.titles.unicornio.rules.requirements import plays
from kibitz.titles.unicornio.rules.startups import Asset, Target
from kibitz.titles.unicornio.rules.state import Announcement, UnicornioState
from kibitz.titles.unicornio.rules.targets import aimed, legal_targets, other_targets
from kibitz.titles.unicornio.schema.components import ACTION, CardSpec

Seats = tuple[Seat, ...]
Question = tuple[Prompt, tuple[object, ...], Seats]  # with its arguments, and whom it threatens


def play_card(s: UnicornioState, seat: Seat, face: Face) -> Play[None]:
    """UN-14, UN-15: a card is announced with its target, and resolves unless its window cancels it."""
    spec, target = s.content.specs[face], None
    use = spec.played and Use(seat, spec.played)
    if use and (found := legal_targets(s, use)):
        target = yield from choose_target(seat, say.AIM, TargetOptions(use, found))
    announced = announce(s, seat, spec, target)
    if use and use.ability.cost and spec.kind == ACTION:  # its price is paid whatever comes of it
        yield from run(s, use, use.ability.cost)
        announced.paid = use.many
    yield from window(s, seat, announced)
    if announced in s.announced:
        yield from take_effect(s, announced)


def take_effect(s: UnicornioState, announced: Announcement) -> Play[None]:
    """UN-9, UN-13: an ability happens once, as its card is played, and an action is then discarded."""
    seat, spec = announced.seat, s.content.specs[announced.face]
    this = Target(seat, spec.face)
    if spec.kind != ACTION:
        s.announced.pop()
        this = Target(seat, spec.face, asset := Asset(announced.card, spec, seat))
        moving.join(s, seat, asset)  # UN-8, UN-12
    notice(s, events.plays, seat, spec)
    if s.abilities.woken:
        yield from settle(s)
    if spec.played:
        use = aimed(Use(seat, spec.played, this), announced.target)
        use.many = announced.paid
        yield from resolve(s, use, paid=spec.kind == ACTION)
    if spec.kind == ACTION:
        s.announced.pop()
        s.cards.move(announced.card, s.in_play, s.discards[seat])


def announce(s: UnicornioState, seat: Seat, spec: CardSpec, target: Target | None) -> Announcement:
    """UN-14, UN-15: the card is shown with its target."""
    announced = Announcement(seat, spec.face, s.cards.take(spec.face, s.hands[seat], s.in_play), target)
    s.announced.append(announced)
    if spec.lightning:
        s.played_lightning[seat] = True
    s.tell(say.FLASHED if spec.lightning else say.PLAYED, seat, spec.face)
    if target:
        tell_target(s, seat, spec.face, target)
    return announced


def use_power(s: UnicornioState, use: Use, is_ceos: bool) -> Play[None]:
    """UN-2, UN-15: a power or a card in play does not use the play-or-draw, and opens no window."""
    seat, power, target = use.seat, use.ability, None
    if found := legal_targets(s, use):
        target = yield from choose_target(seat, say.AIM, TargetOptions(use, found))
    s.power_used |= is_ceos
    spend(s, use)
    s.tell(say.USED if use.this.asset else say.POWERED, seat, power.face)
    if target:
        tell_target(s, seat, power.face, target)
    yield from pay_and_resolve(s, aimed(use, target))
    if not use.this.asset:
        notice(s, events.uses_power, seat)
        yield from settle(s)


def window(s: UnicornioState, announcer: Seat, announced: Announcement | None = None) -> Play[None]:
    """UN-15: each player in turn, the announcer last, may answer a card or the end of a turn with lightning.

    A player who holds none is asked all the same, so that being asked gives nothing away.
    """
    lightning, idle = s.content.lightning, None
    for seat in s.seats_from(announcer + 1):
        if not s.hands[seat] or s.played_lightning[seat]:
            continue
        options = plays(s, seat, held) if (held := s.cards.among(s.hands[seat], lightning)) else []
        if s.in_rollout and not options:
            continue
        idle = idle or idle_asks(s.players, *question(s, announcer, announced))
        ask = idle[seat]
        option = yield Ask(seat, ask.prompt, (*options, PASS), ask.args, ask.threatens) if options else ask
        if option != PASS:
            yield from play_card(s, seat, option[1])
            if announced and announced not in s.announced:  # cancelled: there is nothing left to answer
                return
            idle = None


@lru_cache(maxsize=4096)
def idle_asks(players: int, prompt: Prompt, args: tuple[object, ...], threatens: Seats) -> tuple[Ask, ...]:
    """A window's ask of each seat, if it can only pass. They are most of a game, so they are kept."""
    return tuple([Ask(seat, prompt, (PASS,), args, threatens) for seat in range(players)])


def question(s: UnicornioState, announcer: Seat, announced: Announcement | None) -> Question:
    """What a window tells everyone: the card, or that the turn is ending and who is about to win."""
    if announced:
        return say.REACT, (announcer, announced.face), threatened(s, announced)
    if winners := at_target(s):
        leader = most_valuable(s, winners)[0]
        return say.CLOSING, (announcer, leader), s.rivals(leader)
    return say.CLOSING, (announcer, None), ()


def threatened(s: UnicornioState, announced: Announcement) -> tuple[Seat, ...]:
    """Who should not sleep through a card: its victims, and everyone if it is about to win the game."""
    seat, spec, target = announced.seat, s.content.specs[announced.face], announced.target
    if spec.menaces or s.startups[seat].worth + spec.value >= s.settings.target:
        return s.rivals(seat)
    if target is None:
        return ()
    victims = [target]
    if spec.answers and spec.played and spec.played.has(redirect) and (turned := s.announcement(target)):
        victims += other_targets(s, turned)  # Its new target is chosen only when this window has closed.
    return tuple(sorted({victim.seat for victim in victims} - {seat}))
