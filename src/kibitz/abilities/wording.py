"""An ability in a language. Each word has the message `word-<name>`, which gets its slots in words.

    slot                 arguments
    a selector           $what, and $what_acc and so on for each of the language's `ability-cases`;
                         $what_id (its noun), $what_whose (whether it says whose),
                         $what_narrowed (whether a filter follows its noun),
                         $what_gender, $what_number (one or other), $what_count (how many are picked)
    an amount            $n: a number, or else words, which select the plural form `other`
    a change             $by as an amount, and $by_sign (more or less)
    a step               $does as its sentence needs it, $does_inf (the infinitive), and $does_plain
                         (false if it has no infinitive) and $does_simple (false if it holds other steps);
                         $does_word (the name of its word)
    a bound              $bound in words, $bound_kind (least, most, exactly, no or some) and $bound_n
    a term, a number     as it is; an empty slot is `none`

A verb also gets $form: imperative, third or infinitive; a quantity `always`, unless it has a duration.
A noun or an adjective gets $case and $count, and a pronoun $case and the $name of "this", if it was given.
An adjective, a filter and an order get $gender, and the noun as it stands so far as $noun. An adjective's
`.after`, if it has one, is applied last. A noun's gender is its `.gender`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kibitz.abilities import common
from kibitz.abilities.ongoing import NEVER
from kibitz.abilities.sentences import Ability, Bound, Phrase, Selector, Word, walk
from kibitz.content import Words
from kibitz.engine import Face
from kibitz.text import Translator

MANY = 100  # a count that is plural in every language, for things that have no number
_COMPOUND = (common.if_, common.may, common.either, common.each, common.pay, common.roll_a_die)


def describe(abilities: Iterable[Ability], t: Translator, this: str | None = None) -> str:
    """The printed text of some abilities. `this` names the thing that they are about, if a card does."""
    wording = Wording(t, this)
    return t("ability-between").join(wording.finish(wording.ability(ability)) for ability in abilities)


def card_text(abilities: Sequence[Ability], own: Words, t: Translator, this: str | None = None) -> str:
    """As `describe`, unless the designer wrote a text of their own. With no ability, it is marked so."""
    if own and (t.lang in own or not abilities):
        return own[t.lang] if abilities else t("ability-not-enforced", text=own[t.lang])
    return describe(abilities, t, this)


def unenforced(t: Translator) -> list[Face]:
    """The cards of a translator's content that have a designer's text, and no ability behind it."""
    mark = t("ability-not-enforced", text="").strip()
    return [row["id"] for row in t.content.all_rows if row.get("text") and mark in t.describe(row["id"])]


def step_text(step: Phrase, t: Translator) -> str:
    """One step alone, as the label of an option."""
    wording = Wording(t)
    return wording.finish(wording.phrase(step)).rstrip(".。")


def to_its_actor(step: Phrase) -> Phrase:
    """A rival's step as it is put to that rival: "lose their worker" becomes "lose your worker".

    It stays as it is if it names any other player, who might then be taken for "you" or be "they".
    """

    def turned(part: Any) -> Any:
        if isinstance(part, Selector):
            noun = common.you if part.noun is common.they else part.noun
            return replace(part, noun=noun, whose=turned(part.whose), filters=turned(part.filters))
        if isinstance(part, Phrase):
            return replace(part, args=turned(part.args))
        return tuple(map(turned, part)) if type(part) is tuple else part

    players = {part.noun for part in walk(step) if isinstance(part, Selector) and part.sort.name == "player"}
    return turned(step) if players == {common.they} else step


def lasting_text(lasting: Mapping[str, Any], t: Translator, pronoun: Word | None = None) -> str:
    """An entry of `lasting_view`: the card, what it changes, and until when.

    Its subject is called by name; or, where the text stands beside it, by a `pronoun`.
    """
    library, wording = t.content.built.abilities, Wording(t)
    change: Phrase = library.phrases[lasting["phrase"]]
    amount = (common.more if lasting["amount"] >= 0 else common.less)(abs(lasting["amount"]))
    args = [
        amount if type == "change" else lasting["amount"] if type == "amount" else arg
        for type, arg in zip(change.word.slots.values(), change.args, strict=True)
    ]
    args[0] = subject = Selector(pronoun or change.args[0].noun)
    if not pronoun and t.game:
        verb, *others, last = lasting["subject"].split()
        kind = list(t.game.verbs[verb].params.values())[len(others)]  # an option may leave out its last ones
        wording.names[subject] = t.seat(int(last)) if kind.value == "seat" else t.name(last)
    does = wording.phrase(change.word(*args))
    until = lasting["until"]
    when = (
        t("ability-until", round=until["round"], who=t.seat(until["seat"])) if until else t("word-this-turn")
    )
    if until and until["round"] == NEVER:
        when = t("word-for-good")
    if (own := library.words.words.get(lasting["duration"])) and not own.slots:
        when = t(f"word-{own.name}")
    return t("ability-in-force", card=t.name(lasting["card"]), does=does, until=when)


class Wording:
    def __init__(self, t: Translator, this: str | None = None) -> None:
        self.t, self.this, self.cases = t, this, t("ability-cases").split()
        self.names: dict[Selector, str] = {}  # things that are called by name

    def finish(self, text: str) -> str:
        """A sentence, with the language's contractions: "a infrastructure", "de el"."""
        text = " " + text
        for pair in filter(None, self.t("ability-contractions").split("|")):
            old, new = pair.split(">")
            text = text.replace(f" {old}", f" {new}")
        sentences = self.t("ability-sentence", text=" ".join(text.split())).split(". ")
        return ". ".join(each[:1].upper() + each[1:] for each in sentences)

    def ability(self, ability: Ability) -> str:
        t, given = self.t, ability.given
        if ability.cost and ability.timing == "when":
            does = self.phrase(common.pay(ability.cost, ability.does))
        elif ability.cost:
            does = t("ability-cost", **self.step("cost", ability.cost), **self.step("does", ability.does))
        else:
            does = self.phrase(ability.does, "always" if ability.timing == "always" else "imperative")
        if given:
            frame = {"event": "when", "moment": "at"}.get(given.word.role, "while")
            first = (ability.cost or ability.does).word.name
            does = t(f"ability-{frame}", given=self.phrase(given), does=does, does_word=first)
        if ability.limit:
            return self.phrase(ability.limit, does=does)
        return t(f"ability-{ability.timing}", does=does) if ability.timing.startswith("once") else does

    def phrase(self, phrase: Phrase, form: str = "imperative", **more: Any) -> str:
        word, t = phrase.word, self.t
        if word is common.subject and phrase.args[0].noun is common.you:
            return self.phrase(phrase.args[1], form)
        if (
            word is common.each
            and (body := phrase.args[1]).word is common.subject
            and body.args[0].noun is common.they
        ):
            return self.phrase(common.subject(phrase.args[0], body.args[1]))
        args, frames = {"form": form, **more}, list[tuple[str, dict[str, Any]]]()
        inner = "third" if word is common.subject else form
        for (name, type), arg in zip(word.slots.items(), phrase.args, strict=True):
            if isinstance(arg, Selector):
                count = next((_number(bound) for bound in phrase.args if isinstance(bound, Bound)), MANY)
                args |= self.selector(name, arg, type, count)
            elif type == "change":
                args |= {name: self.amount(arg.args[0], frames), f"{name}_sign": arg.word.name}
            elif type == "amount" and word.role != "amount":
                args[name] = self.amount(arg, frames)
            elif isinstance(arg, Phrase):
                args |= self.step(name, arg, inner)
            elif isinstance(arg, Bound):
                args |= self.bound(name, arg)
            elif type == "ranges":
                parts = [
                    t("ability-range", low=low, high=high, single=low == high, does=self.phrase(step))
                    for low, high, step in arg
                ]
                args[name] = t("ability-between-ranges").join(parts)
            else:
                args[name] = arg
        text = t(f"word-{word.name}", **args)
        for frame, given in frames:
            text = t(frame, does=text, **given)
        return text

    def step(self, name: str, step: Phrase, form: str = "imperative") -> dict[str, Any]:
        plain = _plain(step)
        text = self.phrase(step, form if plain or form == "third" else "imperative")
        if step.word is common.subject and form == "third":
            text = self.phrase(step)
        simple = (step.args[1] if step.word is common.subject else step).word not in _COMPOUND
        acts = step.word.role in ("verb", "cost", "costs", "form")
        infinitive = self.phrase(step, "infinitive") if plain and acts and form != "infinitive" else text
        traits = {"inf": infinitive, "plain": plain, "simple": simple, "word": step.word.name}
        return {name: text, **{f"{name}_{trait}": value for trait, value in traits.items()}}

    def amount(self, amount: Phrase | int | None, frames: list[tuple[str, dict[str, Any]]]) -> int | str:
        """What stands in the verb's phrase. Whatever else must be said goes round it, as a frame."""
        if not isinstance(amount, Phrase):
            return 1 if amount is None else amount
        word, args = amount.word, amount.args
        if word is common.for_each and isinstance(args[0], int):
            frames.append(("ability-for-each", {"what": self.phrase(args[1])}))
            return args[0]
        if that_many := self.t("ability-that-many"):
            if word is common.that_many:
                return that_many
            if (
                word is common.plus
                and isinstance(args[1], int)
                and getattr(args[0], "word", None) is common.that_many
            ):
                frames.append(("ability-plus", {"n": args[1]}))
                return that_many
        frames.append(("ability-where", {"amount": self.phrase(amount)}))
        return "X"

    def bound(self, name: str, bound: Bound) -> dict[str, Any]:
        kind = "most" if not bound.low else "least" if bound.high is None else "exactly"
        kind = {Bound(0, 0): "no", Bound(1): "some"}.get(bound, kind)
        n = _number(bound)
        return {name: self.t("ability-bound", kind=kind, n=n), f"{name}_kind": kind, f"{name}_n": n}

    def selector(self, name: str, selector: Selector, type: str, count: int) -> dict[str, Any]:
        how = {"things": "bare", "counted": "per"}.get(type, selector.how)
        count = count if type == "things" else selector.count
        texts = [self.things(selector, case, how, count) for case in self.cases]
        noun = "named" if selector in self.names else selector.noun.name
        several = how == "each" and selector.whose and not (selector.order or selector.noun.definite)
        plural = selector.count > 1 or several
        return {
            name: texts[0],
            **{f"{name}_{case}": text for case, text in zip(self.cases, texts, strict=True)},
            f"{name}_id": noun,
            f"{name}_whose": selector.whose is not None,
            f"{name}_narrowed": any(test.word.role == "filter" for test in selector.filters),
            f"{name}_gender": self.gender(selector),
            f"{name}_number": "other" if plural else "one",
            f"{name}_count": selector.count,
        }

    def gender(self, selector: Selector) -> str:
        id = f"word-{selector.noun.name}.gender"
        return self.t(id) if self.t.has(id) else "masculine"

    def things(self, selector: Selector, case: str, how: str, count: int) -> str:
        noun, whose, t = selector.noun, selector.whose, self.t
        if selector in self.names:
            return self.names[selector]
        if noun.role == "pronoun":
            return t(f"word-{noun.name}", case=case, name=self.this)
        who = owner = ""
        if whose:
            plain = "each" if how in ("each", "per") else "a"
            who = self.things(whose, "gen" if "gen" in self.cases else case, plain, 1)
            owner = t("ability-possessive", who=who)
        if (how == "each" and (selector.order or noun.definite)) or (how == "a" and noun.definite):
            how = "the"
        return t(
            "ability-selector",
            how="some" if how == "a" and count > 1 else how,
            count=count,
            case=case,
            gender=self.gender(selector),
            whose="none" if not whose else whose.noun.name if whose.noun.role == "pronoun" else "other",
            owner=owner,
            holder=who,
            ordered=bool(selector.order),
            several=self.noun(selector, case, MANY),
            one=self.noun(selector, case, 1),
            many=self.noun(selector, case, MANY if how == "each" else count),
        )

    def noun(self, selector: Selector, case: str, count: int) -> str:
        agreement: dict[str, Any] = {"case": case, "count": count, "gender": self.gender(selector)}
        text = self.t(f"word-{selector.noun.name}", **agreement)
        adjectives = [test for test in selector.filters if test.word.role == "adjective"]
        filters = [test for test in selector.filters if test.word.role == "filter"]
        for test in [*reversed(adjectives), *([selector.order()] if selector.order else []), *filters]:
            text = self.phrase(test, noun=text, **agreement)
        for test in adjectives:
            if self.t.has(after := f"word-{test.word.name}.after"):
                text = self.t(after, noun=text, **agreement)
        return text


def _number(bound: Bound) -> int:
    return bound.low or bound.high or 0


def _plain(step: Phrase) -> bool:
    """Whether a step is its actor's verbs and no more, so that it can follow "you may"."""
    if step.word is common.subject:
        return step.args[0].noun is common.you and _plain(step.args[1])
    if step.word in (common.then, common.either):
        return all(map(_plain, step.args))
    return step.word.role != "form" and step.word is not common.may
