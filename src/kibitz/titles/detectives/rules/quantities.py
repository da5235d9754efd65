"""The rules that abilities can bend. `powers` adds them up, and each rule reads `Detective.powers`."""

from kibitz.abilities import Selector, Word
from kibitz.titles.detectives.rules.words import WORDS, this_location
from kibitz.titles.detectives.schema import perks


def quantity(name: str, *patterns: str, doc: str = "", **more: object) -> Word:
    """One whose terms the rules test themselves. A perk's effect has its line of the reference already."""

    def applies() -> None: ...

    applies.__name__, applies.__doc__ = name, doc or perks.PERKS[name]
    return WORDS.quantity(*patterns, **more)(applies)


WORDS.terms(
    "deed",
    move="(move|step)",
    shoot="shoot",
    look="look [at location]",
    gather="gather [information]",
    activate="activate location",
    shield="raise [a] shield",
    ride="ride the metro",
)
WORDS.terms("role", "aces", "kings", "queens", pictures="picture [card]")

# Numbers

quantity(perks.HAND_LIMIT, "{who:whose} hand limit is {by:change}", doc="It is never less than one.")
quantity(perks.STEP_COST, "{who:whose} (step|move) cost {by:change}", doc="After the crossroads' halving.")
quantity(perks.DIAGONAL_COST, "{who:whose} diagonal (step|move) cost {by:change}", doc="Those alone.")
quantity(perks.MORE_MOVES, "{who:player} has {by:change} move", doc="In each of their turns.")
quantity(
    perks.MORE_INTERACTIONS,
    "{who:player} has {n:amount} (more|extra) interaction",
    doc="In each of their turns. A location can still be activated only once in it.",
)
quantity(perks.FREE_RIDES, "{who:player} has {n:amount} free [metro] ride")
quantity(
    perks.REACH,
    "{who:whose} shot reach {n:amount} [square]",
    doc="In a straight line for one ace, or a diagonal one for two. The longest reach counts.",
)
quantity(perks.STRAIGHT_REACH, "{who:whose} straight shot reach {n:amount} [square]", doc="Those alone.")
quantity(
    perks.SIGHT,
    "{who:player} (can|may) look [at location] [up to] {n:amount} square away",
    doc="With an Interaction. The longest range counts.",
)
quantity(
    perks.GATHER_MORE,
    "{who:player} (draw|gather) {n:amount} (more|extra) card when (gathering|you gather) [information]",
    doc="Of the suit that was rolled.",
)
quantity(perks.WORTH, "{who:whose} {group} is worth {by:change}", doc="Towards a step.")
quantity(perks.PERK_FOR_KILL, "{who:whose} kill earn {n:amount} (more|extra) perk")
quantity(perks.DRAW_BEFORE_SCAN, "{who:player} draw {n:amount} card before scanning")
quantity(perks.ROLL_AGAIN, "{who:player} roll again for {n:amount} card when gathering")

# What is or is not so

quantity(perks.COUNTS_AS, "{who:whose} {group} (count as|is also) {role}", doc="As well as what they are.")
quantity(perks.PROTECTED, "{who:player} cannot be killed", doc="A shot fails, and costs no shield.")
quantity(perks.OUT_OF_SIGHT, "{who:player} cannot be shot [at]", doc="No shot can be aimed at them.")
quantity(perks.UNBLOCKABLE, "{who:whose} shot (cannot be blocked|ignore shield)", doc="By any king.")
quantity(perks.LIGHT_SHIELDS, "{who:whose} shield do not lower (your|their) hand limit", doc="However many.")
quantity(
    perks.QUICK_SHIELDS, "{who:player} raise shield without spending (a action|action)", doc="In their turn."
)
quantity(perks.BARRED, "{who:player} cannot {deed}", doc="As an action. Abilities still can.", harms=True)
quantity(perks.RICOCHET, "{who:player} may shoot diagonally with a ace and a picture card [of its suit]")
quantity(perks.SHOT_KEEPS_MOVES, "{who:whose} shot do not spend move")
quantity(perks.SHOT_KEEPS_INTERACTIONS, "{who:whose} shot do not spend interaction")
quantity(perks.PIERCE, "{who:player} may trade shield with (your|their) target")
quantity(perks.BLOCK_FROM_HAND, "{who:player} may block [a shot] with a king from (your|their) hand")
quantity(perks.MANY_SHIELDS, "{who:player} may has several shield")
quantity(perks.SEE_VICTIMS, "{who:player} see the card of whoever is killed")
quantity(perks.STUN, "{who:whose} shot stun")
quantity(perks.SWAP_AFTER_SCAN, "{who:player} may swap a card after scanning")
quantity(perks.JOKERS_BOTH_COLOURS, "{who:whose} joker is both red and black")
quantity(perks.SEE_GAINED, "{who:player} may pay to see a new card")
quantity(perks.MORE_PICTURES, "{who:whose} high card is picture card")
quantity(perks.TWO_DICE, "{who:player} roll a second die and choose")
quantity(perks.GATHER_DISCARD, "{who:player} may gather from the discard")
quantity(perks.STASH, "{who:player} may hide a card")
quantity(perks.CHANGE, "{who:player} may take change")
quantity(perks.SPLIT_INTERACTION, "{who:player} may both use a location and gather")
quantity(perks.SHUFFLE_DECK, "{who:player} may pay to shuffle a deck")
quantity(perks.JOKER_WINS, "{who:player} may win with a joker alone")

# The city

closed = quantity("closed", "{where:location} (is closed|cannot be entered)", doc="To steps and rides.")
toll = quantity("toll", "(step|stepping) (to|onto) {where:location} cost {by:change}", doc="For everyone.")


def _of_itself(content: object, where: Selector, *_: object) -> str | None:
    return None if where.noun is this_location else "only a location can say this, of itself"


quantity(
    "metro",
    "{where:location} is a metro [that give {n:number} card]",
    doc="Like the game's own.",
    check=_of_itself,
)
quantity("crossroads", "{where:location} is a crossroads", doc="Like the game's own.", check=_of_itself)
quantity("slums", "{where:location} is [a] slum", doc="Like the game's own.", check=_of_itself)
on_sight = quantity(
    "on-sight", "{where:location} turn (up|face up) when looked at", doc="By anyone.", check=_of_itself
)
