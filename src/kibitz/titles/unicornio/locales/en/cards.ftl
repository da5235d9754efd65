# A card's text is put together from these. An effect is a clause in the imperative, with a full stop.

name-ceo = CEO
name-bisnes = Bisnes
name-tech = Tech
name-ops = Ops
name-unicorn = Unicorn
name-character = Character
name-action = Action
name-infrastructure = Infrastructure
name-event = Event
lightning = Lightning
permanent = Permanent

no-ability = No ability.
no-power = No power.
no-effect = Nothing happens.
as-ceo = As CEO: { $power }
once-a-turn = once a turn, { $does }
at-a-price = { $price } to { $does }
price-burn = burn { $amount }
price-discard = discard { $amount }
when-each-turn = as your turn starts, { $does }
when-on-hire = when you play a character, { $does }
when-on-loss = when you lose a worker, { $does }
strikes-everyone = Everyone: { $does }
strikes-leader = Whoever leads: { $does }
strikes-last = Whoever is last: { $does }

## Phrases that the effects share

one-of =
    { $group ->
        [bisnes] Bisnes
        [tech] Tech
        [ops] Ops
        [infrastructure] infrastructure
        [action] action
       *[character] worker
    }
worker-of =
    { $group ->
        [bisnes] Bisnes worker
        [tech] Tech worker
        [ops] Ops worker
        [infrastructure] infrastructure
       *[character] worker
    }
a-card-of =
    { $group ->
        [bisnes] a Bisnes character
        [tech] a Tech character
        [ops] an Ops character
        [character] a character
        [infrastructure] an infrastructure card
        [action] an action
       *[any] a card
    }
a-character-of =
    { $group ->
        [any] a character
       *[other] { a-card-of }
    }
up-to =
    { $amount ->
        [0] { "" }
       *[other] { " " }worth { $amount } or less
    }
other =
    { $others ->
        [true] other{ " " }
       *[false] { "" }
    }
n-cards =
    { $amount ->
        [one] 1 card
       *[other] { $amount } cards
    }
for-each-of-yours =
    { $group ->
        [any] { "" }
       *[other] { " " }per { one-of } you have
    }
for-each-of-theirs =
    { $group ->
        [any] { "" }
       *[other] { " " }per { one-of } they have
    }

## Effects

effect-fire = fire a rival’s { worker-of }{ up-to }.
effect-poach = poach a rival’s { worker-of }{ up-to }.
effect-destroy = destroy a rival’s infrastructure{ up-to }.
effect-swap = swap your cheapest worker for a rival’s { worker-of }{ up-to }.
effect-send-home = send any worker back to its owner’s hand.
effect-purge = make each rival lose their cheapest { worker-of }.
effect-drain = make a rival burn { n-cards }{ for-each-of-theirs }.
effect-drain-all = make each rival burn { n-cards }{ for-each-of-theirs }.
effect-spy = see a rival’s hand and discard a card from it.
effect-draw = draw { n-cards }{ for-each-of-yours }.
effect-recruit = hire { a-character-of }{ up-to } from your deck.
effect-install = build an infrastructure card{ up-to } from your deck.
effect-replace = replace one of your workers with a character from your hand.
effect-replace-from-deck = replace a worker of yours with { a-character-of }{ up-to } from your deck.
effect-recover = take back { a-card-of } from your discards.
effect-refill =
    { $amount ->
        [one] put your latest discard under your deck.
       *[other] put your { $amount } latest discards under your deck.
    }
effect-extra-play =
    { $amount ->
        [0] play one more card this turn.
       *[other] draw { n-cards }, then play one more card this turn.
    }
effect-burn = burn { n-cards } of your deck.
effect-discard = discard { n-cards } from your hand.
effect-lose-cheapest = lose your cheapest { other }{ worker-of }.
effect-lose-best = lose your most valuable { other }{ worker-of }.
effect-defect = your most valuable worker leaves for your poorest rival.
effect-cancel = cancel { a-card-of } that a rival is playing.
effect-redirect = choose a new target for a card that a rival is playing.
effect-bonus = +{ $amount } per { one-of } you have.
effect-penalty = −{ $amount } per { one-of } you have.
effect-tax = each rival gets −{ $amount } per { one-of } they have.
effect-focus = +{ $amount } per member of your largest category.
effect-variety = +{ $amount } per trio of Bisnes, Tech and Ops.
effect-shield =
    { $group ->
        [any] rivals cannot touch your startup’s cards.
        [infrastructure] rivals cannot touch your infrastructure.
       *[other] rivals cannot touch your { worker-of }s.
    }
effect-decoy = attacks on your startup must target this card if they can.
effect-unstoppable = your cards cannot be cancelled or redirected.
