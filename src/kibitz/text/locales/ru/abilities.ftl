# Общие слова языка карт. Аргументы сообщений перечислены в `kibitz.abilities.wording`.
# `.gender` существительного: masculine, animate (мужской одушевлённый), feminine или neuter.
# Существительное с `$count` стоит в той форме, которая нужна после этого числа в падеже `$case`.

ability-cases = nom gen dat acc ins loc
ability-contractions = { "" }
ability-sentence = { $text }.
ability-between = { " " }
ability-when = когда { $given }, { $does }
ability-at = { $does_word ->
    [if] { $given }, { $does }
   *[other] { $given } { $does }
}
ability-while = пока { $given }, { $does }
ability-once-a-turn = раз в ход: { $does }
ability-once-a-game = раз за игру: { $does }
ability-cost = { $does_plain ->
    [true] { $cost }, чтобы { $does_inf }
   *[false] { $cost } в уплату: { $does }
}
ability-for-each = { $does } за { $what }
ability-that-many = столько же
ability-plus = { $does } и ещё { $n }
ability-where = { $does }, где X — { $amount }
ability-range = при { $single ->
    [true] { $low }
   *[false] { $low }–{ $high }
} { $does }
ability-between-ranges = { "; " }
ability-bound = { $kind ->
    [no] 0
    [some] хотя бы 1
    [most] максимум { $n }
    [exactly] ровно { $n }
   *[least] хотя бы { $n }
}
ability-selector = { $how ->
    [bare] { $many }
    [per] { ability-part-each } { ability-part-your }{ $one }{ ability-part-of }
    [each] { ability-part-each } { ability-part-your }{ $one }{ ability-part-of }
    [some] { $count } { $many }{ ability-part-among }
    [up-to] максимум { $count } { $many }{ ability-part-among }
    [random] { $count } { $many }{ ability-part-among } наугад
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
    [you] { " " }из ваших
   *[other] { ability-part-of }
}
ability-part-each = { $gender ->
    [animate] { $case ->
        [gen] каждого
        [dat] каждому
        [acc] каждого
        [ins] каждым
        [loc] каждом
       *[nom] каждый
    }
    [feminine] { $case ->
        [gen] каждой
        [dat] каждой
        [acc] каждую
        [ins] каждой
        [loc] каждой
       *[nom] каждая
    }
    [neuter] { $case ->
        [gen] каждого
        [dat] каждому
        [ins] каждым
        [loc] каждом
       *[nom] каждое
    }
   *[masculine] { $case ->
        [gen] каждого
        [dat] каждому
        [ins] каждым
        [loc] каждом
       *[nom] каждый
    }
}
ability-part-yours = { $gender ->
    [animate] { $case ->
        [gen] вашего
        [dat] вашему
        [acc] вашего
        [ins] вашим
        [loc] вашем
       *[nom] ваш
    }
    [feminine] { $case ->
        [gen] вашей
        [dat] вашей
        [acc] вашу
        [ins] вашей
        [loc] вашей
       *[nom] ваша
    }
    [neuter] { $case ->
        [gen] вашего
        [dat] вашему
        [ins] вашим
        [loc] вашем
       *[nom] ваше
    }
   *[masculine] { $case ->
        [gen] вашего
        [dat] вашему
        [ins] вашим
        [loc] вашем
       *[nom] ваш
    }
}
ability-possessive = { $who }
ability-not-enforced = { $text } (Не применяется автоматически.)
ability-in-force = { $card }: { $does } { $until }.
ability-until = до хода игрока { $who } в раунде { $round }

word-you = { $case ->
    [gen] вас
    [dat] вам
    [acc] вас
    [ins] вами
    [loc] вас
   *[nom] вы
}
word-they = { $case ->
    [gen] этого игрока
    [dat] этому игроку
    [acc] этого игрока
    [ins] этим игроком
    [loc] этом игроке
   *[nom] этот игрок
}
word-player = { $count ->
    [one] { $case ->
        [gen] игрока
        [dat] игроку
        [acc] игрока
        [ins] игроком
        [loc] игроке
       *[nom] игрок
    }
    [few] { $case ->
        [gen] игроков
        [dat] игрокам
        [acc] игроков
        [ins] игроками
        [loc] игроках
       *[nom] игрока
    }
   *[other] { $case ->
        [dat] игрокам
        [ins] игроками
        [loc] игроках
       *[nom] игроков
    }
}
    .gender = animate
word-rival = { $count ->
    [one] { $case ->
        [gen] соперника
        [dat] сопернику
        [acc] соперника
        [ins] соперником
        [loc] сопернике
       *[nom] соперник
    }
    [few] { $case ->
        [gen] соперников
        [dat] соперникам
        [acc] соперников
        [ins] соперниками
        [loc] соперниках
       *[nom] соперника
    }
   *[other] { $case ->
        [dat] соперникам
        [ins] соперниками
        [loc] соперниках
       *[nom] соперников
    }
}
    .gender = animate
word-then = { $first_simple ->
    [true] { $first }, затем { $second }
   *[false] { $first }. Затем { $second }
}
word-subject = { $who } { $does }
word-each = для { $who_gen }: { $does }
word-may = { $form ->
    [third] может
    [infinitive] при желании
   *[imperative] можете
} { $does_plain ->
    [true] { $does_inf }
   *[false] применить следующее: { $does }
}
word-either = либо { $first }, либо { $second }
word-if = если { $condition }, { $does }{ $other ->
    [none] { "" }
   *[other] ; иначе { $other }
}
word-roll-a-die = бросьте кубик: { $ranges }
word-pay = можете { $cost_inf }. В этом случае { $does }
word-both = { $first } и { $second }
word-lasting = { $duration } { $change }
word-this-turn = в этот ход
word-this-round = до конца раунда
word-next-round = до конца следующего раунда
word-your-next-turn = до вашего следующего хода
word-for-good = до конца игры
word-for-rounds = в течение { $n } { $n ->
    [one] раунда
   *[other] раундов
}
word-die = результат броска кубика
word-that-many = это число
word-for-each = { $n } за { $what }
word-plus = { $first } плюс { $second }
word-number-of = { $what_acc }
word-owning = { $noun } (если у него { $bound } { $what })
word-owns = у { $who_gen } { $bound } { $what }
word-from-round = идёт раунд { $n } или более поздний
word-and = { $first } и { $second }

option-do = { $label }
option-choose-player = Выбрать: { $who }
ask-ability-target = { $source }: выберите цель.
wait-ability-target = { $who } выбирает цель для карты «{ $source }».
ask-ability-may = { $source }: применить?
wait-ability-may = { $who } решает, применить ли карту «{ $source }».
ask-ability-either = { $source }: выберите одно.
wait-ability-either = { $who } выбирает действие карты «{ $source }».
log-triggered = { $who }: срабатывает карта «{ $card }».
log-fizzled = Карта «{ $card }» не находит цели.
log-ability-rolled = { $who } бросает кубик для карты «{ $card }»: { $roll }.
log-ability-declined = { $who } отказывается от действия карты «{ $card }».
log-ability-lasts = Карта «{ $card }» начинает действовать.
log-ability-expired = Карта «{ $card }» больше не действует.
