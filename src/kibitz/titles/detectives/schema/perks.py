"""A detective's powers. Each changes some rule, and that rule looks for it: `if PIERCE in me.powers`.

`rules/quantities.py` gives each its words. Those with a line here can also be a perk's `effect`.
"""

PERKS: dict[str, str] = {}
"""Each effect's name in `perks.csv`, and its line in a designer's reference."""


def _perk(name: str, doc: str) -> str:
    PERKS[name] = doc
    return name


RICOCHET = _perk("ricochet", "A diagonal shot may be paid with an ace and a picture card of its suit.")
SHOT_KEEPS_MOVES = _perk("shot-keeps-moves", "Shooting neither spends nor needs Moves.")
SHOT_KEEPS_INTERACTIONS = _perk("shot-keeps-interactions", "Shooting neither spends nor needs Interactions.")
PERK_FOR_KILL = _perk("perk-for-kill", "A shot that kills earns `amount` more perks.")
PIERCE = _perk("pierce", "Before a shot, discard a shield to discard the target's.")
BLOCK_FROM_HAND = _perk("block-from-hand", "A king in the hand can cancel a shot.")
MANY_SHIELDS = _perk("many-shields", "Have any number of shields.")
SEE_VICTIMS = _perk("see-victims", "See the cards of whoever is killed.")
STUN = _perk("stun", "Whoever survives the shot misses a turn.")
SWAP_AFTER_SCAN = _perk("swap-after-scan", "After a scan, discard a card to draw one of its suit.")
JOKERS_BOTH_COLOURS = _perk("jokers-both-colours", "Jokers have all four suits.")
SEE_GAINED = _perk("see-gained", "Discard a card to see one that a player gained this turn.")
MORE_PICTURES = _perk("more-pictures", "Tens and aces are picture cards.")
TWO_DICE = _perk("two-dice", "Roll two dice and pick one.")
GATHER_DISCARD = _perk("gather-discard", "Gather from the top of the discards instead of the deck.")
STASH = _perk("stash", "Keep a card outside the hand, and roll for its suit after each turn.")
DRAW_BEFORE_SCAN = _perk("draw-before-scan", "Before a scan, draw `amount` cards of the queen's suit.")
HAND_LIMIT = _perk("hand-limit", "The hand limit is `amount` higher.")
CHANGE = _perk("change", "Take a discard as change for an overpaid step.")
CHEAPER_MOVES = _perk("cheaper-moves", "Steps cost `amount` less.")
MORE_MOVES = _perk("more-moves", "Have `amount` more Moves.")
SPLIT_INTERACTION = _perk("split-interaction", "Use a location and gather information in one turn.")
FREE_RIDES = _perk("free-rides", "Have `amount` free metro rides a turn.")
SHUFFLE_DECK = _perk("shuffle-deck", "Discard a card to shuffle a deck.")
JOKER_WINS = _perk("joker-wins", "A joker alone activates the black joker.")
ROLL_AGAIN = _perk("roll-again", "When gathering, roll again; the same number gives `amount` more cards.")
WITH_AMOUNT = (PERK_FOR_KILL, DRAW_BEFORE_SCAN, HAND_LIMIT, CHEAPER_MOVES, MORE_MOVES, FREE_RIDES, ROLL_AGAIN)

STEP_COST, DIAGONAL_COST, MORE_INTERACTIONS = "step-cost", "diagonal-cost", "more-interactions"
GATHER_MORE, WORTH, COUNTS_AS, BARRED = "gather-more", "worth", "counts-as", "barred"
PROTECTED, OUT_OF_SIGHT, UNBLOCKABLE = "protected", "out-of-sight", "unblockable"
LIGHT_SHIELDS, QUICK_SHIELDS = "light-shields", "quick-shields"
REACH, STRAIGHT_REACH, SIGHT = LONGEST = "reach", "straight-reach", "sight"  # they do not add up
