"""Which words suit which cards, and how a card's abilities are sorted for the rules."""

from kibitz.abilities import Ability, Phrase, Word, common, phrases_in, selectors_in
from kibitz.titles.detectives.rules import (
    activation,
    card_effects,
    costs,
    effects,
    events,
    quantities,
    shorthand,
    verbs,
    words,
)
from kibitz.titles.detectives.schema.components import TERRAINS, CardSpec
from kibitz.titles.detectives.schema.resources import SUITS, SUITS_OF, Suit
from kibitz.titles.detectives.schema.rows import Location, Perk

OWN_SECRETS = (card_effects.trade_ace, activation.borrow)  # whether they can be done depends on a hand
OWNERLESS = (words.deck, words.pile, words.joker, words.ace)
IN_TURN = (effects.gain_moves, effects.gain_interactions, costs.pay_move, costs.pay_interaction)


class Reader:
    """What `schema/prepare.py` needs of the vocabulary."""

    def spell_out(self, row: Location | Perk) -> Ability:
        return shorthand.spell_out(row)

    def forbids(self, row: Location | Perk, word: Word, ability: Ability) -> str | None:
        phrases = phrases_in(ability)
        owners = [part.whose for part in selectors_in(ability) if part.noun is word and part.whose]
        is_location = isinstance(row, Location)
        if word is (words.this_perk if is_location else words.this_location):
            return "this card is a location" if is_location else "this card is a perk"
        if word in OWNERLESS and owners:
            return "it belongs to no one"
        if word in (words.location, words.station) and any(each.noun is common.player for each in owners):
            return "say 'your location', 'their location' or 'a rival's location'"
        if word.name in (*TERRAINS, quantities.on_sight.name) and (
            ability.timing != "always" or ability.given
        ):
            return "it can only follow 'always:'"
        if word in OWN_SECRETS:
            activated = ability.timing.startswith("once") or (is_location and not ability.permanent)
            first = (
                activated
                and ability.aim
                and ability.aim[0].word is word
                and ability.aim[0].args[0].count == 1
            )
            if not first or sum(phrase.word in OWN_SECRETS for phrase in phrases) > 1:
                return "it can only be the first step of a card that is activated, with one target"
        if word in costs.PRICES:
            if any(len(costs.in_cards(phrase)) > 1 for phrase in phrases if phrase.word is common.both):
                return "a cost can name one set of cards"
            if any(costs.in_cards(phrase) for phrase in phrases if phrase.word is common.subject):
                return "whether a player can pay is their secret; begin the step with 'you may pay'"
        if word in IN_TURN and ability.given and ability.given.word is events.turn_ends:
            return "no action is left as a turn ends"
        if fault := _idle(word, ability, phrases):
            return fault
        if word is costs.pay_interaction and is_location:
            return "activating a location spends the Interaction already"
        return None

    def finish(self, row: Location | Perk, abilities: list[Ability]) -> CardSpec:
        permanents: dict[str, tuple[Ability, ...]] = {}
        for ability in abilities:
            if ability.permanent and ability.key not in TERRAINS:
                permanents[ability.key] = (*permanents.get(ability.key, ()), ability)
        activated = next((ability for ability in abilities if row.activates(ability.timing)), None)
        terrain = next((ability.does for ability in abilities if ability.key in TERRAINS), None)
        leading = terrain or (activated.does if activated else None)
        return CardSpec(
            id=row.id,
            rule=row.rule,
            text=row.text,
            abilities=tuple(abilities),
            activated=activated,
            permanents=permanents,
            effect=leading.word.name if leading else None,
            suits=_suits(leading) if row.ability or isinstance(row, Perk) else row.suits,
            amount=(terrain.args[-1] or 1) if terrain and terrain.word.name == "metro" else 1,
        )

    def opens_on_sight(self, location: CardSpec) -> bool:
        """DE-L-4C, DE-L-4D and DE-23."""
        waiting = location.permanents.get(events.looks.name, ())
        said = location.effect in ("crossroads", "slums") or quantities.on_sight.name in location.permanents
        return said or not all(map(words.is_local, waiting))


def _idle(word: Word, ability: Ability, phrases: list[Phrase]) -> str | None:
    """A verb that could never do anything for the player who is made to act."""
    if word is words.dead_player:
        by_the_dead = [
            each.args[1].word for each in phrases if each.word is common.subject and each.args[0].noun is word
        ]
        if any(verb not in (*verbs.POSTHUMOUS, common.may, common.either) for verb in by_the_dead):
            return "the dead cannot do this"
    others = [phrase for phrase in phrases if phrase.word is common.subject and not phrase.args[0].is_yours]
    theirs = [part for phrase in others for part in phrases_in(phrase.args[1])]
    for phrase in (phrase for phrase in phrases if phrase.word is word):
        if phrase in theirs:
            if word in (*IN_TURN, effects.extra_turn) and not ability.permanent:
                return "it works only in the player's own turn"
        elif word is effects.go and phrase.args[0].noun is words.here:
            return "you are there already"
    return None


def _suits(step: Phrase | None) -> tuple[Suit, ...]:
    named = [part for part in phrases_in(step) if "suits" in part.word.slots]
    return next((SUITS_OF[part.args[-1]] for part in named if part.args[-1]), SUITS)
