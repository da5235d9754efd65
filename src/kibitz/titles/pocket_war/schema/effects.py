"""PW-30: the effects that a row of `skills.csv` may name. `rules/shorthand.py` has the sentence of each."""

ALWAYS_ON = ("point-blank", "dive", "armour", "inspire", "pincer")
READERS = {
    "amount": (*ALWAYS_ON, "plot", "jam", "smoke", "last-stand", "break-off", "ram"),
    "reach": ("point-blank", "inspire", "pincer", "smoke", "cover", "ram"),
}
"""For each column, the effects that read it. Their rows must fill it."""

EFFECTS = {
    "point-blank": "At a distance of `reach` or less, each of her weapons has `amount` more shots.",
    "dive": "Her attacks with aircraft ignore `amount` evasion.",
    "armour": "An attack on her with guns alone deals `amount` less damage.",
    "inspire": "Other friends within `reach` of her deal `amount` more damage.",
    "pincer": "She deals `amount` more damage for each other friend within `reach` of the target.",
    "plot": "For the rest of the round, dice need `amount` less against a ship that she has hit.",
    "jam": "For the rest of the round, a ship that her aircraft have hit has `amount` less evasion.",
    "smoke": (
        "When she or a friend within `reach` is attacked, it may have `amount` more evasion for the round."
    ),
    "cover": "She may take the damage meant for a friend within `reach`.",
    "luck": "She may have a roll on the damage table made again, from the start. The second result stands.",
    "last-stand": "When she would withdraw she stays instead, `amount` light tokens short of her durability.",
    "break-off": (
        "After she attacks in gunnery or at night, she may move up to `amount` squares, as any move."
    ),
    "plunder": "When her attack hits, her player takes a supply card at random from the rival's hand.",
    "ram": (
        "As her activation ends she may deal `amount` damage to an enemy within `reach`, and then take half."
    ),
}
