"""What abilities keep in the state, and the quantities and events that read it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from kibitz.abilities.selecting import AnyState, find, name, name_in, value
from kibitz.abilities.sentences import Ability, Phrase, Use, Word
from kibitz.abilities.vocabulary import EXPIRED
from kibitz.engine import Face

MAX_WAKINGS = 10  # of one ability, in one turn
MAX_CHAIN = 12  # abilities that have each woken the next
NEVER = 10**6  # the round in which an effect for the rest of the game ends


class Lasting(NamedTuple):
    """A change to a quantity that a step has made for a while."""

    use: Use
    change: Phrase
    subject: Any
    amount: int
    ends: tuple[int, int]  # as this round, and this place in its order of turns, is reached
    duration: Word  # by which a game may end one of its own durations sooner


@dataclass(slots=True)
class Ongoing:
    """A game's state holds one, as `abilities`."""

    lasting: tuple[Lasting, ...] = ()
    woken: tuple[Use, ...] = ()  # and not yet resolved
    running: tuple[tuple[Ability, Any], ...] = ()  # the woken ones that are resolving, with their holders
    this_turn: dict[tuple[Ability, Any], int] = field(default_factory=dict)  # wakings and uses
    this_game: frozenset[tuple[Ability, Any]] = frozenset()


ongoing: Callable[[Any], Ongoing] = attrgetter("abilities")
_ends: Callable[[Lasting], tuple[int, int]] = attrgetter("ends")


def place_in_round(s: AnyState, seat: int) -> int:
    return (seat - s.first) % s.players


def new_turn(s: AnyState) -> None:
    """The rules call this once `s.round` and `s.active` are those of the next turn."""
    state = ongoing(s)
    if state.this_turn:
        state.this_turn = {}
    if state.lasting and min(map(_ends, state.lasting)) <= (now := (s.round, place_in_round(s, s.active))):
        over = [each.use.ability for each in state.lasting if each.ends <= now]
        for face in dict.fromkeys(ability.face for ability in over if not ability.quiet):
            s.tell(EXPIRED, face)
        state.lasting = tuple([each for each in state.lasting if each.ends > now])


def end_lasting(s: AnyState, is_over: Callable[[Lasting], object]) -> None:
    """End some lasting changes before their time, as for a duration of the game's own."""
    state = ongoing(s)
    state.lasting = tuple([each for each in state.lasting if not is_over(each)])


def spent(s: AnyState, use: Use) -> bool:
    """Whether an ability for once a turn, or once a game, has been used."""
    state, source = ongoing(s), (use.ability, use.this)
    return source in state.this_turn or source in state.this_game


def spend(s: AnyState, use: Use) -> None:
    state, source = ongoing(s), (use.ability, use.this)
    state.this_turn[source] = state.this_turn.get(source, 0) + 1
    if use.ability.timing == "once-a-game":
        state.this_game |= {source}


def _in_play(s: AnyState, word: Word, subject: Any = None) -> list[Use]:
    """In turn order from the active player; or, where all cards speak of "you", only the subject's."""
    library = s.content.abilities
    is_personal = subject is not None and library.about_you.get(word.name)
    found: list[Use] = library.game.words.in_play(
        s, word.name, (subject,) if is_personal else s.seats_from(s.active)
    )
    return found


def _applies(s: AnyState, use: Use, phrase: Phrase, facts: Sequence[Any]) -> bool:
    return phrase.word.bare or bool(phrase.word.does(s, use, *phrase.terms, *facts))


def _means(s: AnyState, use: Use, phrase: Phrase, given: Sequence[Any]) -> bool:
    """Whether a phrase's selectors take in the first of these, and its function accepts the rest."""
    use.harms = phrase.word.harms
    for index, at in enumerate(phrase.selectors[: len(given)]):
        if given[index] not in find(s, use, phrase.args[at]):
            return False
        name_in(s, use, phrase, at, given[index])
    return _applies(s, use, phrase, given[len(phrase.selectors) :])


def notice(s: AnyState, event: Word, *given: Any, many: int = 1, unseen_by: Any = None) -> None:
    """Wake the abilities that wait for this, in turn order from the active player. `settle` resolves them.

    `many` is their "that many". Those that are printed on `unseen_by` sleep on.
    """
    if event.name not in s.content.abilities.keys:
        return
    for use in _in_play(s, event, given[0] if given else None):
        state, source = ongoing(s), (use.ability, use.this)
        if source in state.running or state.this_turn.get(source, 0) >= MAX_WAKINGS:
            continue
        if unseen_by is not None and use.this == unseen_by:
            continue
        assert use.ability.given
        if len(state.running) < MAX_CHAIN and _means(s, use, use.ability.given, given):
            use.many = many
            spend(s, use)
            state.woken += (use,)


def amount_of(s: AnyState, use: Use, change: Phrase, rolling: bool = False) -> int:
    for type, arg in zip(change.word.slots.values(), change.args, strict=True):
        if type in ("change", "amount"):
            return value(s, use, arg, rolling)
    return 1


def contributions(
    s: AnyState, quantity: Word, subject: Any, *facts: Any, asked_by: Use | None = None
) -> list[tuple[Face, int]]:
    """What each card now adds to a quantity of one subject.

    A `derived` word passes its use as `asked_by`. While one change is worked out, those that read a
    quantity themselves are left out, so that "the leader is worth 100 less" has an answer.
    """
    if quantity.name not in s.content.abilities.keys:
        return []
    found, nested = [], asked_by is not None and asked_by.ability.timing == "always"
    for use in _in_play(s, quantity, subject):
        ability = use.ability
        if (nested and ability.derived) or (ability.given and not value(s, use, ability.given)):
            continue
        if _means(s, use, ability.does, (subject, *facts)):
            found.append((ability.face, amount_of(s, use, ability.does)))
    for each in ongoing(s).lasting:
        if each.change.word is quantity and each.subject == subject:
            found += [(each.use.ability.face, each.amount)] * _applies(s, each.use.copy(), each.change, facts)
    return found


def standing(s: AnyState, quantity: Word, subject: Any, target: Any = None) -> list[tuple[Ability, int]]:
    """The `always` and `while` abilities that now change a subject's quantity, with their amounts.

    It is for a game that tests their terms itself, as against each die of a roll. Its words
    find `target` as `use.target`.
    """
    found = []
    for use in _in_play(s, quantity, subject):
        ability, selector, use.target = use.ability, use.ability.does.args[0], target
        if subject in find(s, use, selector) and (not ability.given or value(s, use, ability.given)):
            name(s, use, selector, subject)
            found.append((ability, amount_of(s, use, ability.does)))
    return found


def total(s: AnyState, quantity: Word, subject: Any, *facts: Any, asked_by: Use | None = None) -> int:
    """The sum of the `contributions`: add it to the quantity's base."""
    if quantity.name not in s.content.abilities.keys:
        return 0
    return sum([amount for _, amount in contributions(s, quantity, subject, *facts, asked_by=asked_by)])


def affected(s: AnyState, quantity: Word) -> list[Any]:
    """Every subject of a quantity that has no slot but its subject, such as "cannot be touched"."""
    found: list[Any] = []
    if quantity.name not in s.content.abilities.keys:
        return found
    for use in _in_play(s, quantity):
        if not use.ability.given or value(s, use, use.ability.given):
            use.harms = quantity.harms
            found += find(s, use, use.ability.does.args[0])
    for each in ongoing(s).lasting:
        if each.change.word is quantity:
            found.append(each.subject)
    return found


def lasting_view(s: AnyState) -> list[dict[str, Any]]:
    """The lasting effects, ready for a view. `lasting_text` words one."""
    number = s.content.abilities.numbers
    return [
        {
            "card": each.use.ability.face,
            "seat": each.use.you,
            "quantity": each.change.word.name,
            "subject": str(s.content.abilities.option(each.change.args[0], each.subject)),
            "owner": each.change.args[0].sort.owner(s, each.subject),
            "amount": each.amount,
            "phrase": number[each.change],
            "until": _until(s, each),
            "duration": each.duration.name,
        }
        for each in ongoing(s).lasting
    ]


def _until(s: AnyState, lasting: Lasting) -> dict[str, int] | None:
    """The turn at whose start it ends, unless that is the next."""
    round, place = lasting.ends
    return {"round": round, "seat": (s.first + place) % s.players} if round else None
