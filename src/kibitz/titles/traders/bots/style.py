"""How a bot plays."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Style:
    wary: bool = True  # it leaves a contract to a machine that would get there first
    shy: bool = True  # it ends its move out of a raider's reach
    foresight: float = 0.25  # the turns that it will lose to carry a cube for a later contract
    payback: float = 1.6  # how much of an investment's expected return it believes in
    captains: float = 0.5  # what a further machine is worth, as a share of the first
    boldness: float = 1.0  # how far it goes out of its way for a fight
    invests: bool = True  # it buys, hires, rebuilds and makes offers
    fights: bool = True  # it buys weapons, and goes after rivals
    haggles: bool = True  # it counts on modules in other players' hands


NORMAL = Style()
STRONG = Style(foresight=0.1, payback=1.9)  # its search finds the loads that are worth a wait
EASY = Style(wary=False, shy=False, foresight=0.0, payback=0.5, captains=0.8, boldness=0.5)
QUICK = Style(shy=False, invests=False)  # for short rollouts, in which no investment would pay back
TRAVELLING_LIGHT = Style(foresight=0.0)
RASH = Style(wary=False, shy=False, boldness=4.0)
HOARDING = Style(foresight=1.0)
