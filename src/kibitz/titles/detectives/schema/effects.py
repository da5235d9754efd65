"""The effects that a row of `locations.csv` may name. `rules/shorthand.py` spells them out."""

EFFECTS = {
    "metro": "DE-L-3S: a station. The city's first gives `amount` cards, of `colour` if given.",
    "crossroads": "DE-L-4C: steps to and from it cost half.",
    "slums": "DE-L-4D: it gives a Move, and takes the hand of whoever stays.",
    "win": "DE-L-BJ: win the game.",
    "level": "DE-19: gain `amount` levels.",
    "protect": "DE-L-8S: be safe from death until the next turn.",
    "draw": "DE-L-JC, DE-L-10S, DE-L-10H: draw `amount` cards of a chosen suit, of `colour` if given.",
    "take-discard": "DE-L-10C, DE-L-10D: take the top `amount` discards of a suit, of `colour` if given.",
    "roll-and-draw": "DE-L-KC: roll, and draw `amount` cards of that suit.",
    "roll-twice": "DE-L-9C: roll twice; draw as many cards as the lower roll from the higher roll's suit.",
    "gamble": "DE-L-7S: bet on a suit, of `colour` if given; on a match draw `amount`, past the limit.",
    "gather-again": "DE-L-2C: gather information once for each card that was paid.",
    "take-joker": "DE-L-RJ: take a joker of either colour.",
    "trade-ace": "DE-L-9H: trade an ace for a joker of its colour.",
    "see-tops": "DE-L-7C: see the top card of every deck.",
    "search-suit": "DE-L-7D: look through a deck, of `colour` if given, and shuffle its discards into it.",
    "add-ace": "DE-L-2S: shuffle a spare ace into its suit's deck, of `colour` if given.",
    "restack": "DE-L-2D: shuffle a suit's discards, of `colour` if given, and lay them on top of its deck.",
    "assassinate": "DE-L-KS: kill a player anywhere, through any shields.",
    "resurrect": "DE-L-KH: bring a player back, and raise one's own hand limit by `amount`.",
    "swap-cards": "DE-L-QS: give a card for a random one from another hand.",
    "see-hand": "DE-L-QD: see a player's hand.",
    "force-discard": "DE-L-JS: another player discards `amount` cards at random.",
    "break-shield": "DE-L-QH: discard anyone's shield.",
    "remove-perk": "DE-L-6S: remove anyone's perk from the game.",
    "detain": "DE-L-8H: a player who did not miss their last turn misses their next.",
    "push": "DE-L-JH: move any player to a neighbouring location.",
    "look-anywhere": "DE-L-KD: look at any face-down location.",
    "go-anywhere": "DE-L-4H: go to any location.",
    "turn-over": "DE-L-JD: turn any location over, either way.",
    "swap-locations": "DE-L-QC: this location changes places with any other.",
    "crater": "DE-L-4S: once a game, a face-up location becomes a crater.",
}

_DRAWING = ("metro", "draw", "take-discard", "gamble")
READERS = {
    "amount": (*_DRAWING, "level", "roll-and-draw", "resurrect", "force-discard"),
    "colour": (*_DRAWING, "search-suit", "add-ace", "restack"),
}
"""For each column, the effects that read it."""
