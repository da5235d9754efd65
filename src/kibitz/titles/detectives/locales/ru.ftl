title = Детективы
tagline = Ищите Чёрного джокера в городе из закрытых карт и стреляйте в тех, кто вас опережает.
credits = { credits.rules } Названия и рисунки на картах наши.
    .rules = По неоконченным правилам, автор которых не указан.

## Settings

setting-city = Размер города
    .help = Сколько локаций лежит вдоль каждой стороны.
setting-starting_cards = Стартовые карты
    .help = Сколько карт детектив берёт в начале игры и после воскрешения.
setting-open_windows = Пауза после каждого хода
    .help = После каждого хода все могут сбрасывать карты, применять дам и перки.
setting-look_range = Дальность осмотра
    .help = Какие локации можно осмотреть за Взаимодействие.
    .adjacent = Своя клетка и восемь соседних
    .here = Только своя клетка
setting-joker_wild = Что заменяет джокер
    .help = В исходных правилах сказано лишь, что джокер — картинка.
    .picture = Картинку своего цвета
    .any = Любую карту своего цвета
setting-respawn_after = Сколько ходов пропускает убитый
    .help = При 0 убитые не возвращаются, а последний выживший побеждает.
setting-round_limit = Предел раундов
    .help = После стольких раундов объявляется ничья.
setting-perk_choice = Перков на выбор в начале
    .help = Наш вариант: каждый детектив смотрит столько перков и оставляет себе один. При 0 все начинают без перков.
setting-warrants = Ордер на обыск
    .help = Наш вариант: закрытую локацию активируют, не платя её цену. На Чёрного джокера ордер не действует.

## Endings

end-black-joker = Чёрный джокер пойман.
end-card = Дело закрыто особой картой.
end-last-alive = Других детективов в живых не осталось.
end-round-limit = След остыл: Чёрный джокер ушёл.

## Prompts

ask-start = Выберите стартовую клетку.
wait-start = { $who } выбирает стартовую клетку.
ask-return = Вы снова в деле. Выберите свободную клетку на краю города.
wait-return = { $who } возвращается в город.
ask-action = Ваш ход: выберите клетку или карту либо соберите информацию.
wait-action = Ходит { $who }.
ask-first-perk = У каждого сыщика свой приём. Выберите ваш.
wait-first-perk = { $who } выбирает первый перк.
ask-visit = Активировать локацию? Она вскроется для всех.
wait-visit = { $who } решает, активировать ли локацию.
ask-pay-step = Заплатите { $cost } за шаг на { $square }.
wait-pay-step = { $who } платит за шаг.
ask-pay-shot = Заплатите за выстрел. Цель: { $target }.
wait-pay-shot = { $who } целится.
ask-pay-for = { $source }: выберите, что сбросить.
wait-pay-for = { $source }: { $who } платит.
ask-make-room = Рука полна. Освободите место для новой карты ({ $back }) или откажитесь от неё.
wait-make-room = { $who } решает, освободить ли место в руке.
ask-discard-down = У вас слишком много карт. Оставьте { $limit }.
wait-discard-down = { $who } сбрасывает лишние карты.
ask-under-fire = В вас стреляет { $shooter }!
wait-under-fire = { $who } под огнём.
ask-named = { $source }: { $by } выбирает целью вас. Применить сначала даму или перк?
wait-named = { $source }: { $who } может ответить.
window-named = { $source }: { $by } выбирает целью соперника.
ask-between-turns = Ход окончен. Сбросить карты, применить даму или перк?
wait-between-turns = { $who } может сыграть между ходами.
window-between-turns = Ход окончен.
ask-queen-suit = Выберите колоду, из которой дама принесёт карту.
ask-joker-suit = Выберите колоду, масть которой примет джокер.
ask-loot = Обыск: { $victim }. Берите что хотите.
wait-loot = { $who } обыскивает тело.
ask-fare = Какое действие потратить на поездку до { $square }?
ask-first-metro = Вы вскрыли первое метро в городе. Выберите колоду и возьмите карту.
ask-pierce = Пожертвовать своим щитом, чтобы сбить щит цели?
ask-hot-tip = Сбросить карту, чтобы взять новую той же масти?
ask-keyhole = Сбросить карту, чтобы подсмотреть чужую новую?
ask-pick-die =
    { $wanted_id ->
        [none] Выберите кость { $purpose }.
       *[other] Выберите кость. Вам нужно: { $wanted }.
    }
wait-pick-die = { $who } выбирает одну из двух костей.
ask-ragpick = Возьмите карту из колоды { $suit } или верхнюю из её сброса.
ask-change = Взять из сброса сдачу, не больше { $most }?
ask-shuffle-which = Выберите, какую колоду стасовать.
ask-drop-shield = Теперь щит может быть только один. Сбросьте лишние.
ask-which-joker = { $source }: выберите джокера.
ask-which-ace = { $source }: выберите, какого туза отдать.
ask-which-deck = { $source }: выберите, из какой колоды брать.
ask-which-pile = { $source }: выберите, из какого сброса брать.
ask-which-bet = { $source }: выберите колоду, на масть которой ставите.
ask-which-search = { $source }: выберите, какую колоду просмотреть.
ask-which-spare = { $source }: выберите, в какую колоду добавить туза.
ask-which-restack = { $source }: выберите, какой сброс вернуть на колоду.
ask-which-shield = { $source }: выберите, какой щит сбросить.
ask-which-perk = { $source }: выберите, какой перк убрать.
ask-whom-to-kill = { $source }: выберите жертву.
ask-whom-to-raise = { $source }: выберите, кого воскресить.
ask-whom-to-swap = { $source }: выберите, с кем обменяться картой.
ask-whom-to-spy = { $source }: выберите, чью руку посмотреть.
ask-whom-to-rob = { $source }: выберите, кто лишится случайной карты.
ask-whom-to-push = { $source }: выберите, кого передвинуть.
ask-whom-to-detain = { $source }: выберите, кто пропустит ход.
ask-where-to-look = { $source }: выберите, какую локацию осмотреть.
ask-where-to-swap = { $source }: выберите, с какой локацией поменяться местами.
ask-where-to-flip = { $source }: выберите, какую локацию перевернуть.
ask-where-to-blast = { $source }: выберите, какую локацию взорвать.
ask-where-to-go = { $source }: выберите, куда отправиться.
ask-where-to-raise = Выберите, где появится { $target }.
ask-where-to-push = Выберите, куда { $target_is_you ->
    [true] вы отправитесь
   *[false] отправится { $target }
}.
ask-where-to-flee = Земля ушла из-под ног. Выберите, куда отойти.
ask-what-to-give = Выберите карту, которую получит { $target }.
ask-which-target = { $source }: выберите цель.
ask-which-king = { $source }: выберите, какого короля поставить как щит.
ask-what-to-keep = { $source }: выберите, какую карту оставить себе.
ask-what-to-discard = { $source }: выберите, какую карту сбросить.

## Options

option-look = Осмотреть { $square }
option-activate = Активировать локацию
option-gather = Собрать информацию
option-move = Шагнуть на { $square }
option-ride = Ехать на метро до { $square }
option-shoot = Выстрелить: { $target }
option-shield = Поставить щит { $card }
option-use = Применить перк «{ $perk }»
option-keep = Оставить перк «{ $perk }»
option-end-turn = Закончить ход
option-discard = Сбросить { $card }
option-lower = Сбросить щит { $card }
option-scan = Сканировать колоды: { $card }
option-fetch = Взять карту любой масти: { $card }
option-hide = Спрятать { $card }
option-retrieve = Забрать спрятанную карту
option-shuffle = Стасовать колоду
option-pay = Заплатить: { $card }
option-give = Отдать { $card }
option-take = Взять { $card }
option-block = Закрыться щитом { $card }
option-parry = Закрыться картой { $card } из руки
option-sacrifice = Пожертвовать щитом { $card }
option-break = { $owner }: сбросить щит { $card }
option-remove = Убрать перк «{ $perk }»
option-deck = Колода { $deck }
option-pile = Сброс { $deck }
option-player = Выбрать: { $target }
option-square = Клетка { $square }
option-die =
    { $number ->
        [1] 1 ♠
        [2] 2 ♣
        [3] 3 ♥
       *[4] 4 ♦
    }
option-spend = Потратить { $action }
option-decline = Отказаться
option-leave = Оставить закрытой

## The log

log-begins = Первый ход делает { $who }.
log-started = { $who } начинает с { $square }.
log-rolled =
    { $dice_count ->
        [1] { $who } бросает кость: { $number }, масть { $suit }.
       *[other] { $who } бросает кости ({ $dice }) и выбирает { $number }, масть { $suit }.
    }
log-drew = { $who } берёт { $card }.
log-drew-hidden = { $who } берёт карту { $suit }.
log-took = { $who } забирает карту: { $card }.
log-declined = { $who } отказывается от карты: нет места.
log-ran-out = Колода { $deck } пуста.
log-reshuffled = Сброс { $deck } перемешан в новую колоду.
log-discarded = { $who } сбрасывает: { $cards }.
log-paid = { $who } платит: { $cards }.
log-saw = { $who } видит: { $cards }.
log-scanned = { $who } сканирует колоды: { $card }.
log-fetched = { $who } применяет { $card }, чтобы взять карту.
log-looked = { $who } осматривает { $square }: { $card }.
log-looked-hidden = { $who } осматривает { $square }.
log-uncovered = На { $square } вскрывается локация: { $card }.
log-activated = { $who } активирует локацию: { $card }.
log-showed-warrant = { $who } предъявляет ордер и ничего не платит.
log-moved = { $who } шагает с { $start } на { $square }.
log-rode = { $who } едет на метро от { $start } до { $square }.
log-carried = { $who } перемещается с { $start } на { $square }.
log-hurried = { $who } спешит убраться из трущоб и получает ещё одно Перемещение.
log-robbed = { $who } задерживается в трущобах и остаётся без карт.
log-shielded = { $who } ставит щит: { $card }.
log-lost-shield = { $who } теряет щит: { $card }.
log-fired = { $who } стреляет! Цель: { $target }.
log-blocked = { $who } закрывается от пули: { $card }.
log-sheltered = { $who } под защитой, выстрел пропадает.
log-killed = { $who } погибает. Убийца: { $killer }.
log-looted = { $who } забирает у жертвы карту: { $card }.
log-looted-hidden = { $who } забирает у жертвы карту ({ $back }).
log-returned = { $who } возвращается в город, на { $square }.
log-detained = { $who } пропустит ход.
log-waited = { $who } выжидает и не тратит ни одного действия.
log-missed = { $who } пропускает ход.
log-gained-perk = { $who } получает перк «{ $card }».
log-used-perk = { $who } применяет перк «{ $perk }».
log-lost-perk = { $who } теряет перк «{ $perk }».
log-hid = { $who } прячет карту: { $card }.
log-hid-hidden = { $who } прячет карту ({ $back }).
log-retrieved = { $who } достаёт из тайника карту: { $card }.
log-retrieved-hidden = { $who } достаёт карту из тайника.
log-shuffled = { $who } тасует колоду { $deck }.
log-spied = { $who } подглядывает в карты. Цель: { $target }.
log-gave = { $who } отдаёт карту, и { $target } получает её: { $card }.
log-gave-hidden = { $who } отдаёт карту ({ $back }), и { $target } получает её.
log-swapped = { $who } меняет местами локации { $start } и { $square }.
log-covered = На { $square } закрывается локация: { $card }.
log-blasted = Взрыв уничтожает локацию: { $card }. На { $square } теперь кратер.
log-protected = { $who } под защитой и не может погибнуть.
log-bet = { $who } ставит на { $suit }.
log-searched = { $who } просматривает колоду { $deck } и втасовывает в неё сброс.
log-restacked = { $who } тасует сброс { $deck } и кладёт его на колоду.
log-added-ace = { $who } втасовывает в колоду второго туза: { $ace }.
log-roomier = { $who } повышает свой лимит карт.
log-dodged = { $who } уходит из-под огня, выстрел пропадает.
log-stole = { $victim } теряет карту, и { $who } забирает её: { $card }.
log-stole-hidden = { $victim } теряет карту ({ $back }), и { $who } забирает её.
log-peeked = { $who } заглядывает в колоду { $deck }.
log-burned = { $who } сбрасывает из колоды: { $cards }.
log-took-perk = { $victim } теряет перк «{ $perk }», и { $who } забирает его.
log-gained-moves =
    { $count ->
        [one] { $who } получает ещё { $count } Перемещение.
        [few] { $who } получает ещё { $count } Перемещения.
       *[other] { $who } получает ещё { $count } Перемещений.
    }
log-gained-interaction = { $who } получает ещё одно Взаимодействие.
log-goes-again = { $who } сделает ещё один ход.
log-he-is-there = Чёрный джокер на одной из этих клеток: { $squares }.
log-he-is-not-there = Чёрного джокера нет на этих клетках: { $squares }.
log-showed = { $who } показывает руку: { $cards }.
