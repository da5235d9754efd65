# Společná slova jazyka karet. Argumenty zpráv vypisuje `kibitz.abilities.wording`.
# `.gender` podstatného jména: masculine, animate (mužský životný), feminine nebo neuter.
# Podstatné jméno s `$count` má tvar, který po tomto čísle žádá pád `$case`.

ability-cases = nom gen dat acc ins loc
ability-contractions = s s>se s|s z>se z|z s>ze s|z z>ze z|v v>ve v|v měs>ve měs|k k>ke k
ability-sentence = { $text }.
ability-between = { " " }
ability-when = když { $given }, { $does }
ability-at = { $does_word ->
    [if] { $given }, { $does }
   *[other] { $given } { $does }
}
ability-while = dokud { $given }, { $does }
ability-once-a-turn = jednou za tah: { $does }
ability-once-a-game = jednou za hru: { $does }
ability-cost = { $cost } a za to { $does }
ability-for-each = { $does } za { $what }
ability-that-many = stejný počet
ability-plus = { $does } a ještě { $n }
ability-where = { $does }, kde X je { $amount }
ability-range = při { $single ->
    [true] { $low }
   *[false] { $low }–{ $high }
} { $does }
ability-between-ranges = { "; " }
ability-bound = { $kind ->
    [no] 0
    [some] alespoň 1
    [most] nejvýše { $n }
    [exactly] právě { $n }
   *[least] alespoň { $n }
}
ability-selector = { $how ->
    [bare] { $many }
    [per] { ability-part-each } { ability-part-your }{ $one }{ ability-part-of }
    [each] { ability-part-each } { ability-part-your }{ $one }{ ability-part-of }
    [some] { $count } { $many }{ ability-part-among }
    [up-to] nejvýše { $count } { $many }{ ability-part-among }
    [random] { $count } { $many }{ ability-part-among } podle losu
   *[a] { ability-part-your }{ $one }{ ability-part-of }
}
ability-part-your = { $whose ->
    [you] { ability-part-yours }{ " " }
   *[other] { "" }
}
ability-part-of = { $whose ->
    [none] { "" }
    [you] { "" }
   *[other] { " " }{ $owner }
}
ability-part-among = { $whose ->
    [you] { " " }z vašich
   *[other] { ability-part-of }
}
ability-part-each = { $gender ->
    [animate] { $case ->
        [gen] každého
        [dat] každému
        [acc] každého
        [ins] každým
        [loc] každém
       *[nom] každý
    }
    [feminine] { $case ->
        [gen] každé
        [dat] každé
        [acc] každou
        [ins] každou
        [loc] každé
       *[nom] každá
    }
    [neuter] { $case ->
        [gen] každého
        [dat] každému
        [ins] každým
        [loc] každém
       *[nom] každé
    }
   *[masculine] { $case ->
        [gen] každého
        [dat] každému
        [ins] každým
        [loc] každém
       *[nom] každý
    }
}
ability-part-yours = { $gender ->
    [animate] { $case ->
        [gen] vašeho
        [dat] vašemu
        [acc] vašeho
        [ins] vaším
        [loc] vašem
       *[nom] váš
    }
    [feminine] { $case ->
        [gen] vaší
        [dat] vaší
        [acc] vaši
        [ins] vaší
        [loc] vaší
       *[nom] vaše
    }
    [neuter] { $case ->
        [gen] vašeho
        [dat] vašemu
        [ins] vaším
        [loc] vašem
       *[nom] vaše
    }
   *[masculine] { $case ->
        [gen] vašeho
        [dat] vašemu
        [ins] vaším
        [loc] vašem
       *[nom] váš
    }
}
ability-possessive = { $who }
ability-not-enforced = { $text } (Neuplatňuje se automaticky.)
ability-in-force = { $card }: { $does } { $until }.
ability-until = do tahu hráče { $who } v { $round }. kole

word-you = { $case ->
    [gen] vás
    [dat] vám
    [acc] vás
    [ins] vámi
    [loc] vás
   *[nom] vy
}
word-they = { $case ->
    [gen] tohoto hráče
    [dat] tomuto hráči
    [acc] tohoto hráče
    [ins] tímto hráčem
    [loc] tomto hráči
   *[nom] tento hráč
}
word-player = { $count ->
    [one] { $case ->
        [gen] hráče
        [dat] hráči
        [acc] hráče
        [ins] hráčem
        [loc] hráči
       *[nom] hráč
    }
    [few] { $case ->
        [gen] hráčů
        [dat] hráčům
        [acc] hráče
        [loc] hráčích
       *[nom] hráči
    }
   *[other] { $case ->
        [dat] hráčům
        [ins] hráči
        [loc] hráčích
       *[nom] hráčů
    }
}
    .gender = animate
word-rival = { $count ->
    [one] { $case ->
        [gen] soupeře
        [dat] soupeři
        [acc] soupeře
        [ins] soupeřem
        [loc] soupeři
       *[nom] soupeř
    }
    [few] { $case ->
        [gen] soupeřů
        [dat] soupeřům
        [acc] soupeře
        [loc] soupeřích
       *[nom] soupeři
    }
   *[other] { $case ->
        [dat] soupeřům
        [ins] soupeři
        [loc] soupeřích
       *[nom] soupeřů
    }
}
    .gender = animate
word-then = { $first_simple ->
    [true] { $first } a potom { $second }
   *[false] { $first }. Potom { $second }
}
word-subject = { $who } { $does }
word-each = za { $who_acc }: { $does }
word-may = { $form ->
    [third] může
    [infinitive] podle přání
   *[imperative] můžete
} { $does_plain ->
    [true] { $does_inf }
   *[false] uplatnit toto: { $does }
}
word-either = buď { $first }, nebo { $second }
word-if = pokud { $condition }, { $does }{ $other ->
    [none] { "" }
   *[other] ; jinak { $other }
}
word-roll-a-die = hoďte kostkou: { $ranges }
word-pay = můžete { $cost_inf }. Pokud to uděláte, { $does }
word-both = { $first } a { $second }
word-lasting = { $change } { $duration }
word-this-turn = v tomto tahu
word-this-round = do konce kola
word-next-round = do konce příštího kola
word-your-next-turn = do vašeho příštího tahu
word-for-good = do konce hry
word-for-rounds = po dobu { $n } { $n ->
    [one] kola
   *[other] kol
}
word-die = výsledek hodu kostkou
word-that-many = tento počet
word-for-each = { $n } za { $what }
word-plus = { $first } plus { $second }
word-number-of = { $what_acc }
word-owning = { $noun } (má-li { $bound } { $what_acc })
word-owns = { $who_id ->
    [you] máte
   *[other] { $who } má
} { $bound } { $what_acc }
word-from-round = se hraje kolo { $n } nebo pozdější
word-and = { $first } a { $second }

option-do = { $label }
option-choose-player = Vybrat: { $who }
ask-ability-target = { $source }: vyberte cíl.
wait-ability-target = { $who } vybírá cíl pro kartu { $source }.
ask-ability-may = { $source }: chcete to využít?
wait-ability-may = { $who } se rozhoduje o kartě { $source }.
ask-ability-either = { $source }: vyberte jednu možnost.
wait-ability-either = { $who } se rozhoduje o kartě { $source }.
log-triggered = { $who }: uplatňuje se karta { $card }.
log-fizzled = Karta { $card } nenachází cíl.
log-ability-rolled = { $who } hází kostkou za kartu { $card }: { $roll }.
log-ability-declined = { $who } nevyužívá kartu { $card }.
log-ability-lasts = Karta { $card } začíná platit.
log-ability-expired = Karta { $card } přestává platit.
