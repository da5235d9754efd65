"""What a bot chooses at each prompt, in order of preference."""

from collections.abc import Iterator, Sequence

from kibitz.abilities import Offer, price, rate
from kibitz.engine import DONE, PASS, Ask, Option
from kibitz.titles.traders.bots import driving, investing, offers, opening, raiding, routes, shopping
from kibitz.titles.traders.bots.prices import Appraisal
from kibitz.titles.traders.bots.style import Style
from kibitz.titles.traders.rules import cargo, combat, payment, powers
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.state import Activation, Machine, TradersState
from kibitz.titles.traders.schema.terms import RESOURCES, SOLDIER


def ranked_options(s: TradersState, ask: Ask, style: Style) -> Iterator[Option]:
    """What a bot would like to choose, the best first. Some of it may not be legal."""
    machine, activation = s.acting, s.activation
    match ask.prompt.name:
        case "action":
            if machine and activation:
                yield from _operate(s, machine, activation, ask.options, style)
            yield from (v.ACTIVATE[other.number] for other in _by_urgency(s))
            yield v.END_TURN[()]
        case "pay":
            yield from _pay(s, ask, style)
        case "workshop" if machine and s.rebuild:
            yield from shopping.next_in_workshop(s, machine, s.rebuild, style)
        case "home":
            yield opening.home(s, [option[1] for option in ask.options], style)
        case "frame":
            yield v.FRAME[opening.first_design(s, [option[1] for option in ask.options], style).kind]
        case "outfit" if machine:
            yield from (v.BUY[module] for module in opening.shopping_list(s, machine, style))
            yield v.REBUILD[()]
        case "terms" if machine and s.offer:
            yield from shopping.next_term(s, machine, s.offer, style)
        case "answer" if s.offer:
            yield v.ACCEPT[()] if offers.acceptable(s, s.offer, style) else v.DECLINE[()]
        case "plunder" if machine:
            yield from (v.SEIZE[resource] for resource in _by_demand(s) if machine.speed > 2)
            yield DONE
        case "leave" | "cube":
            yield from (v.SEIZE[resource] for resource in _by_demand(s))
            yield from (verb[resource] for resource in reversed(_by_demand(s)) for verb in (v.UNLOAD, v.DUMP))
        case "module":
            yield min(ask.options, key=lambda option: s.content.modules[option[1]].cost)
        case "dismiss":
            yield v.DISMISS[SOLDIER]
        case _ if isinstance(ask.options, Offer):
            prices = dict(zip(ask.options, rate(Appraisal(s, ask.seat), ask.options), strict=True))
            yield from sorted(prices, key=lambda option: (-prices[option], option != PASS))


def _operate(
    s: TradersState, machine: Machine, activation: Activation, options: Sequence[Option], style: Style
) -> Iterator[Option]:
    """Take what is there to be taken, then invest if this is the place for it, and then travel on."""
    city = s.city_of(machine)
    if city:
        yield from driving.deliveries(s, machine, city)
    if s.content.has_sentences:
        judge = Appraisal(s, machine.owner)
        yield from (option for option, use in powers.ready(s, machine).items() if price(judge, use) > 0)
    if machine.build.attack:
        yield from _fight(s, machine, activation, options)
    if 0 < machine.speed <= activation.spent and not cargo.quay_of(s, machine):
        return
    who = routes.carrier(s, machine, activation.spent)
    found = routes.jobs(s, machine, who, style)
    job = found[0] if found else None
    if style.invests and s.settings.rebuild == "whole-activation" and not activation.acted:
        yield from shopping.errands(s, machine, activation, job, style)
    yield from driving.handling(s, machine, who, job, style)
    if style.invests:
        yield from shopping.barter(s, machine, style)
        yield from shopping.errands(s, machine, activation, job, style)
    yield from driving.travel(s, machine, activation, who, job, style)


def _fight(
    s: TradersState, machine: Machine, activation: Activation, options: Sequence[Option]
) -> Iterator[Option]:
    """An attack risks nothing, so a machine fires at the best target in range."""
    if activation.wreck:
        yield v.PLUNDER[()]
    elif not activation.attacked:
        targets = [s.machine(*option[1:]) for option in options if option[0] == v.ATTACK.name]
        targets.sort(
            key=lambda target: -raiding.spoils(s, machine, target, combat.distance(s, machine, target))
        )
        yield from (v.ATTACK[target.owner, target.number] for target in targets)


def _by_urgency(s: TradersState) -> list[Machine]:
    """The fullest machine goes first: what it earns can then be spent on the others."""
    waiting = [machine for machine in s.traders[s.active].machines if machine.waiting]
    return sorted(waiting, key=lambda machine: -sum(machine.cargo))


def _by_demand(s: TradersState) -> list[str]:
    rows = [s.content.contracts[face] for face in s.board]
    return sorted(RESOURCES, key=lambda resource: -sum([getattr(row, resource) for row in rows]))


def _pay(s: TradersState, ask: Ask, style: Style) -> Iterator[Option]:
    item, owed = ask.args
    step = payment.proposal(s, ask.seat, owed, shopping.spare_modules(s, item, style))[0]
    if step[0] == v.SPEND.name and investing.favours_a_long_game(s, ask.seat, style):
        yield v.SPEND_RETURN[step[1]]
    yield step


def decide(s: TradersState, ask: Ask, style: Style) -> Option:
    options = ask.options
    for wish in ranked_options(s, ask, style):
        if wish in options:
            return wish
    return options[0]
