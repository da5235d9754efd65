"""When abilities work: how often, for how long, and what they can wait for. `skills` wakes them."""

from typing import Any

from kibitz.abilities import Use
from kibitz.titles.pocket_war.rules.state import PocketWarState as State
from kibitz.titles.pocket_war.rules.words import UNSTEADY, WORDS, being
from kibitz.titles.pocket_war.schema import components as c

# Limits and durations

WORDS.terms("period", "game", "round", "phase")


def times_used(s: State, use: Use, period: str) -> int:
    used = [each for each in s.used if each.line is use.ability]
    if period != "game":
        used = [
            each for each in used if each.round == s.round and (period == "round" or each.phase == s.phase)
        ]
    return len(used)


@WORDS.limit("once (a|per|each) {period}")
def once(s: State, use: Use, period: str) -> bool:
    """An ability with a limit is used only when its owner chooses."""
    return times_used(s, use, period) < 1


@WORDS.limit("twice (a|per|each) {period}")
def twice(s: State, use: Use, period: str) -> bool:
    """As "once"."""
    return times_used(s, use, period) < 2


@WORDS.limit("{n:number} time (a|per|each) {period}")
def times(s: State, use: Use, n: int, period: str) -> bool:
    """As "once"."""
    return times_used(s, use, period) < n


@WORDS.word("duration", "(for|in|against) (this|that) attack")
def this_attack(s: State, use: Use) -> tuple[int, int]:
    """Until the attack is over."""
    return 0, 0


@WORDS.word("duration", "([for the rest of] this phase|for the rest of the phase|until the end of the phase)")
def this_phase(s: State, use: Use) -> tuple[int, int]:
    """Until the present phase is over."""
    return s.round + 1, 0


@WORDS.word("duration", "until her next activation")
def her_next_activation(s: State, use: Use) -> tuple[int, int]:
    """Until the ship that has the card is next activated, in gunnery or at night."""
    return s.round + 2, 0


# Events. Those of an attack get its weapons and its phase first, and read the rest from `s.attack`.


def _fits(s: State, weapons: str | None, during: str | None) -> bool:
    assert s.attack
    return c.includes(s.attack.aim.salvos, weapons) and c.is_during(s.phase, during)


@WORDS.event(
    "{who:ship} ['s] {weapons} attack [{during}]",
    "{who:ship} (attack|fire at) [{whom:ship}] [with [her] {weapons}] [{during}]",
    elsewhere=True,
)
def attacks(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """Before ammunition and the dice; in the air phase, after flak."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} is attacked [with {weapons}] [{during}] [by {whom:ship}]", elsewhere=True)
def is_attacked(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """Just after "attacks"."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} roll to hit [with [her] {weapons}] [{during}]")
def rolls(s: State, use: Use, weapons: str | None, during: str | None) -> bool:
    """The dice have been rolled, and can be rolled again."""
    return _fits(s, weapons, during)


@WORDS.event(
    "{who:ship} ['s] {weapons} hit [{during}]",
    "{who:ship} ['s] {weapons} hit {whom:ship} [{during}]",
    "{who:ship} hit [{whom:ship}] [with [her] {weapons}] [{during}]",
    elsewhere=True,
)
def hits(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """After the damage, which is "that much". It is enough that the attack had such weapons."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} is hit [(with|by) {weapons}] [{during}] [by {whom:ship}]", elsewhere=True)
def is_hit(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """Just after "hits"."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} (miss|misses) [{whom:ship}]", elsewhere=True)
def misses() -> None:
    """An attack scores no hit."""


@WORDS.event("{who:ship} has (attacked|fired) [with [her] {weapons}] [{during}] [{outcome}]")
def has_attacked(s: State, use: Use, weapons: str | None, during: str | None, outcome: str | None) -> bool:
    """Her attack is over."""
    assert s.attack
    return _fits(s, weapons, during) and outcome in (None, "hit" if any(s.attack.hits) else "missed")


@WORDS.event("{who:ship} has been attacked [with {weapons}] [{during}] [by {whom:ship}]", elsewhere=True)
def was_attacked(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """The attack is over, and she is still there."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} would take damage")
def would_take_damage() -> None:
    """Before the damage table is rolled. The damage is "that much"."""


@WORDS.event("{who:ship} would take token")
def would_take_tokens() -> None:
    """The damage table has been rolled, and gives tokens."""


@WORDS.event("{who:ship} take (token|a token)")
def takes_tokens() -> None:
    """She has taken them, and is still there."""


@WORDS.event("{who:ship} would withdraw", often=0.1, wants={"who": being("damaged")})
def would_withdraw() -> None:
    """She has as many heavy tokens as her durability."""


@WORDS.event("{who:ship} withdraw", often=0.1)
def withdraws() -> None:
    """Her own card sees it too, and counts distances from where she was."""


@WORDS.event("{who:ship} (drive off|sink) {whom:ship}", often=0.1)
def drives_off() -> None:
    """A ship withdraws from the damage of her attack, or of her card."""


@WORDS.event("{who:ship} (move|has moved)", wants={"who": UNSTEADY})
def moves() -> None:
    """In her activation, or by a card. The distance is "that many"."""


@WORDS.event("{who:ship} (hold steady|stay)", wants={"who": being("steady")})
def holds_steady() -> None:
    """She does not move in her activation."""


@WORDS.event("{who:player} spend ({supply} [card]|a [supply] card)")
def spends(s: State, use: Use, supply: str | None, spent: str) -> bool:
    """On a move, an attack, an interception or a repair. It is heard of once that action is over."""
    return supply in (None, spent)


@WORDS.moment("the (start|beginning) of {who:ship} ['s] activation")
def activation_starts() -> None:
    """In gunnery or at night, before she moves."""


@WORDS.moment("the end of {who:ship} ['s] activation")
def activation_ends() -> None:
    """In gunnery or at night, after any attack."""


@WORDS.moment("the (start|beginning) of (each|the) {phase} phase")
def phase_starts(s: State, use: Use, phase: str) -> bool:
    """After both players have drawn."""
    return s.phase == phase


@WORDS.moment("the (start|beginning) of (each|the) round")
def round_starts() -> None:
    """After the draw of its first phase."""


@WORDS.moment("the end of (each|the) round")
def round_ends() -> None:
    """After its last phase."""


@WORDS.moment("the (start|beginning) of the (game|battle)")
def game_starts() -> None:
    """Just before the start of round 1."""
