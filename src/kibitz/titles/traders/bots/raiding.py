"""When a fight is worth it, and how to keep out of one."""

from kibitz.engine import Square
from kibitz.titles.traders.bots.prices import CUBE, ROUNDS_A_CONTRACT, ordinary_pay
from kibitz.titles.traders.rules import combat
from kibitz.titles.traders.rules.movement import ways_of
from kibitz.titles.traders.rules.state import Machine, TradersState
from kibitz.titles.traders.schema.world import Ways

PERIL = 0.2  # the least chance of a wreck that is worth avoiding
WRECK = 1.0, 2.0  # the turns that a wreck costs: empty, and with cargo to be plundered


def spoils(s: TradersState, machine: Machine, target: Machine, distance: int) -> float:
    """The money that an attack is expected to gain, or to cost a rival in proportion."""
    advantage = machine.build.attack[distance] - target.build.defence
    loot = CUBE * min(machine.room, sum(target.cargo)) if distance <= combat.PLUNDER_RANGE else 0
    setback = (1 / ROUNDS_A_CONTRACT + loot) / (s.players - 1)
    wrecked = combat.odds(advantage, target.lives)
    dented = combat.odds(advantage, 1) - wrecked
    ransom = combat.ransom_rate(s, machine, target) * combat.mean_damage(advantage, target.lives)
    harm = ordinary_pay(s.content)[s.epoch] * (wrecked * (loot + setback) + 0.2 * dented * setback)
    return harm + ransom * s.players / (s.players - 1)


def ambush(
    s: TradersState, machine: Machine, ways: Ways, steps: int, goal: Square, step_cost: float
) -> Square | None:
    """A hex beside a rival, from which an attack is worth the detour on the way to a goal."""
    grid, costs = s.content.world.grid, ways[machine.hex]
    best, place = 0.0, None
    for trader in s.traders:
        for target in trader.machines:
            near = grid.distance[machine.hex][target.hex] <= steps + 1
            if near and target.owner != machine.owner and combat.exposed(s, target):
                gain = spoils(s, machine, target, min(1, len(machine.build.attack) - 1))
                for cell in (target.hex, *grid.neighbours[target.hex]):
                    if 0 < costs.get(cell, 0) <= steps:
                        detour = costs[cell] + ways[cell][goal] - costs[goal]
                        if gain - detour * step_cost > best:
                            best, place = gain - detour * step_cost, cell
    return place


def shelter(s: TradersState, machine: Machine, ways: Ways, steps: int, goal: Square, usual: Square) -> Square:
    """Where to end a move that falls short of its goal: not far behind the usual hex, and out of harm."""
    raiders = [
        (other, odds)
        for trader in s.traders
        for other in trader.machines
        if other.build.attack and other.lives and other.owner != machine.owner
        if (odds := combat.odds(other.build.attack[0] - machine.build.defence, machine.lives)) > PERIL
    ]
    loss, most = WRECK[any(machine.cargo)] * machine.speed, ways[usual][goal] + machine.speed // 2

    def steps_lost(cell: Square) -> float:
        return ways[cell][goal] + loss * sum([odds * _menace(s, other, cell) for other, odds in raiders])

    if not raiders or steps_lost(usual) < ways[usual][goal] + 1:
        return usual
    cells = [
        cell for cell in (machine.hex, *ways.reach(machine.hex, steps, False)) if ways[cell][goal] <= most
    ]
    return min([usual, *cells], key=steps_lost)


def _menace(s: TradersState, raider: Machine, cell: Square) -> float:
    """The chance that it comes to fire on a hex in its next turn: the less, the further it has to go."""
    costs, near = ways_of(s, raider.build)[raider.hex], s.content.world.grid.neighbours[cell]
    way = min([costs.get(each, 99) for each in (cell, *near)])
    return 1 - 0.7 * way / max(1, raider.speed) if way <= raider.speed else 0.0
