"""What abilities can wait for. The rules `notice` each, and it resolves after that action."""

from kibitz.abilities import Use
from kibitz.titles.detectives.rules.words import ALIVE, DEAD, FACE_UP, OF_THE_LIVING, WORDS, State
from kibitz.titles.detectives.schema.resources import SUITS_OF, Suit


@WORDS.limit("once (a|per|each) turn")
def once_a_turn(s: State, use: Use) -> bool:
    """Before "when": it wakes only the first time."""
    return True  # `in_play` leaves it out from then on


@WORDS.moment("[the] (start|beginning) of {who:whose} turn", wants=OF_THE_LIVING)
def turn_starts() -> None:
    """Unless the turn is missed."""


@WORDS.moment("[the] end of {who:whose} turn", wants=OF_THE_LIVING)
def turn_ends() -> None:
    """Before the slums rob anyone, and before a hand is discarded down."""


@WORDS.event(
    "{who:player} (enter|(move|step) (to|onto|into)|arrive at) {where:location}",
    often=0.1,
    wants=OF_THE_LIVING,
)
def enters() -> None:
    """By any means, but for returning from the dead."""


@WORDS.event("{who:player} leave {where:location}", often=0.1, wants=OF_THE_LIVING)
def leaves() -> None:
    """By any means but death."""


@WORDS.event("{who:player} (step|move|take a step)", often=0.3, wants=OF_THE_LIVING)
def takes_a_step() -> None:
    """With a Move."""


@WORDS.event("{who:player} ride the metro", often=0.05, wants=OF_THE_LIVING)
def rides() -> None:
    """From one station to another."""


@WORDS.event("{who:player} look at {where:location}", often=0.4, wants=OF_THE_LIVING)
def looks() -> None:
    """A location that waits for a look at itself turns face up as soon as anyone looks."""


@WORDS.event(
    "{who:player} (uncover|reveal) {where:location}", often=0.1, wants={"who": ALIVE, "where": FACE_UP}
)
def uncovers() -> None:
    """It turns face up, whether or not it is activated."""


@WORDS.event("{who:player} activate {where:location}", often=0.2, wants={"where": FACE_UP})
def activates() -> None:
    """After its ability."""


@WORDS.event("{who:player} gather [information]", often=0.4, wants=OF_THE_LIVING)
def gathers() -> None:
    """After the card is drawn."""


@WORDS.event("{who:player} roll [a] {suits}", often=0.1)
def rolls(s: State, use: Use, suits: str, rolled: Suit) -> bool:
    """Whenever the die is read as a suit."""
    return rolled in SUITS_OF[suits]


@WORDS.event("{who:player} draw a [{suits}] card", often=0.4, wants=OF_THE_LIVING)
def draws(s: State, use: Use, suits: str | None, drawn: Suit) -> bool:
    """From a deck."""
    return suits is None or drawn in SUITS_OF[suits]


@WORDS.event("{who:player} pay [card]", often=0.3, wants=OF_THE_LIVING)
def pays() -> None:
    """For a step, a shot or an ability. "That many" is the number of cards."""


@WORDS.event("{who:player} use a queen", often=0.05, wants=OF_THE_LIVING)
def uses_a_queen() -> None:
    """To scan or to draw."""


@WORDS.event(
    "{who:player} shoot [at] {whom:player}", often=0.03, elsewhere=True, wants={"who": ALIVE, "whom": ALIVE}
)
def shoots_at() -> None:
    """It resolves before the shot lands. A target who has left their square by then is missed."""


@WORDS.event("{who:player} shoot", often=0.03, wants=OF_THE_LIVING)
def shoots() -> None:
    """At anyone, before the shot lands."""


@WORDS.event("{who:player} is shot [at]", often=0.03, wants=OF_THE_LIVING)
def is_shot() -> None:
    """By anyone, before the shot lands."""


@WORDS.event("{who:player} (survive|block) a shot", often=0.01, wants=OF_THE_LIVING)
def survives() -> None:
    """By a shield or in any other way."""


@WORDS.event("{who:player} kill {whom:player}", often=0.02, elsewhere=True, wants={"whom": DEAD})
def kills() -> None:
    """After the body is searched. The victim's perks see it too."""


@WORDS.event("{who:player} (is killed|die)", often=0.02, wants={"who": DEAD})
def dies() -> None:
    """After the body is searched. The victim's perks see it too."""


@WORDS.event("{who:player} (return|come back) [to the city|to life]", often=0.02, wants=OF_THE_LIVING)
def returns() -> None:
    """From the dead, after drawing a new hand."""


@WORDS.event("{who:player} raise a shield", often=0.02, wants=OF_THE_LIVING)
def raises_a_shield() -> None:
    """By laying down a king."""


@WORDS.event("{who:player} (gain|draw) a (perk|level)", often=0.05)
def gains_a_perk() -> None:
    """A perk does not see itself arrive: what it does then is a line with no timing."""
