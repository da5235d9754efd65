## Terms

name-spades = ♠
name-clubs = ♣
name-hearts = ♥
name-diamonds = ♦
name-perks = перков
name-BJ = чёрный джокер
name-RJ = красный джокер
name-move = Перемещение
name-interaction = Взаимодействие
name-looking = действие с локацией
name-gathering = сбор информации
name-for-a-card = для масти новой карты
name-for-a-match = для совпадения
name-for-the-races = (больший бросок задаёт масть, меньший — число карт)
name-start = Стартовая клетка
name-corner = Угол
name-side = Сторона

## What resources do

resource-number = Очков для шага: { $worth }.
resource-J = Очков для шага: { $worth }. Картинка.
resource-Q = В любой момент: сканируйте колоды или возьмите карту любой масти. Картинка.
resource-K = Потратьте весь ход, чтобы поставить его как щит. Картинка.
resource-A = Потратьте весь ход на выстрел в соседа. С картинкой своей масти — победная пара.
resource-joker = Картинка обеих мастей своего цвета.

## What locations cost

cost-cards =
    { $cards ->
        [1] Сбросьте карту.
       *[other] Сбросьте { $cards } карты.
    }
cost-at-least =
    { $cards ->
        [1] Сбросьте сколько хотите карт.
       *[other] Сбросьте не меньше { $cards } карт.
    }
cost-aces =
    { $cards ->
        [1] Сбросьте туза.
       *[other] Сбросьте { $cards } туза.
    }
cost-pictures =
    { $cards ->
        [1] Сбросьте картинку.
       *[other] Сбросьте { $cards } картинки.
    }
cost-one-rank =
    { $cards ->
        [1] Сбросьте карту.
       *[other] Сбросьте { $cards } карты одного значения.
    }
cost-ace-and-picture = Сбросьте туза и картинку его масти.
cost-hand = Сбросьте всю руку (карт не меньше { $cards }).

## What locations do

amount-of-cards =
    { $amount ->
        [1] карту
       *[other] { $amount } карты
    }
effect-none = Здесь ничего не происходит.
effect-win = Вы победили.
effect-level =
    { $amount ->
        [1] Возьмите перк.
       *[other] Возьмите { $amount } перка.
    }
effect-protect = До следующего хода вас нельзя убить.
effect-draw =
    { $colour ->
        [black] Возьмите { amount-of-cards } ♠ или ♣.
        [red] Возьмите { amount-of-cards } ♥ или ♦.
       *[none] Возьмите { amount-of-cards } любой масти.
    }
effect-take-discard =
    { $colour ->
        [black] Заберите { amount-of-cards } с верха сброса ♠ или ♣.
        [red] Заберите { amount-of-cards } с верха сброса ♥ или ♦.
       *[none] Заберите { amount-of-cards } с верха любого сброса.
    }
effect-roll-and-draw = Бросьте кость и возьмите { amount-of-cards } выпавшей масти.
effect-roll-twice = Бросьте кость дважды. Меньший бросок — сколько карт взять, больший — какой масти.
effect-gamble = Загадайте масть и бросьте кость. Угадали — берите { amount-of-cards } этой масти, до конца хода хоть сверх лимита.
effect-gather-again = За каждую сброшенную карту соберите информацию.
effect-take-joker = Возьмите джокера любого цвета.
effect-trade-ace = Отдайте туза за джокера его цвета.
effect-see-tops = Подсмотрите верхнюю карту всех колод, включая перки.
effect-search-suit = Просмотрите колоду одной масти и втасуйте в неё сброс.
effect-add-ace = Втасуйте отложенного туза в колоду его масти.
effect-restack = Стасуйте сброс одной масти и положите его на колоду.
effect-assassinate = Убейте любого игрока, даже со щитом, и обыщите тело.
effect-resurrect = Воскресите игрока на свободной клетке. Ваш лимит карт растёт на { $amount }.
effect-swap-cards = Обменяйте свою карту на случайную из чужой руки.
effect-see-hand = Загляните в чужую руку.
effect-force-discard = Другой игрок сбрасывает { amount-of-cards } наугад.
effect-break-shield = Отправьте в сброс чей-нибудь щит.
effect-remove-perk = Уберите из игры чей-нибудь перк.
effect-detain = Игрок, не пропускавший прошлый ход, пропускает следующий.
effect-push = Переставьте любого игрока на соседнюю локацию.
effect-look-anywhere = Осмотрите любую закрытую локацию.
effect-go-anywhere = Отправляйтесь на любую локацию.
effect-turn-over = Вскройте или закройте любую локацию.
effect-swap-locations = Эта локация меняется местами с любой другой.
effect-crater = Раз за игру взорвите открытую локацию. Кто там стоял, теряет руку и отходит; войти туда больше нельзя.
effect-metro = Любое действие — поездка между открытыми станциями. Первая вскрытая даёт { amount-of-cards }.
effect-crossroads = Вскрывается при осмотре. Шаги сюда и отсюда вдвое дешевле.
effect-slums = Вскрывается при осмотре. Даёт пришедшему ещё Перемещение, вскрывшему на месте — даровое. Закончите здесь ход — потеряете руку.

## What perks do

perk-ricochet = По диагонали можно стрелять тузом и картинкой его масти.
perk-shot-keeps-moves = Ваши выстрелы не отнимают Перемещений.
perk-shot-keeps-interactions = Ваши выстрелы не отнимают Взаимодействий.
perk-perk-for-kill =
    { $amount ->
        [1] Смертельный выстрел приносит ещё один перк.
       *[other] Смертельный выстрел приносит ещё { $amount } перка.
    }
perk-pierce = Перед выстрелом можно пожертвовать своим щитом и сбить щит цели.
perk-block-from-hand = От выстрела можно закрыться королём из руки.
perk-many-shields = Щитов может быть несколько. Каждый уменьшает лимит на 1.
perk-see-victims = Вы видите карты любого убитого и то, какие из них забрали.
perk-stun = Переживший ваш выстрел пропускает ход.
perk-swap-after-scan = После сканирования можно сбросить карту и взять новую той же масти.
perk-jokers-both-colours = Ваши джокеры и красные, и чёрные сразу.
perk-see-gained = В конце любого хода можно сбросить карту и подсмотреть одну из полученных игроком за этот ход.
perk-more-pictures = Ваши десятки и тузы — тоже картинки.
perk-two-dice = При каждом броске кидайте две кости и выбирайте одну.
perk-gather-discard = Собирая информацию, можно взять верхнюю карту сброса вместо колоды.
perk-stash = Храните здесь одну карту вне руки. После своего хода бросайте кость: выпала её масть — берите карту этой масти.
perk-draw-before-scan = Перед сканированием дамой возьмите { amount-of-cards } её масти.
perk-hand-limit = Ваш лимит карт больше на { $amount }.
perk-change = Переплатив за шаг, можно взять сдачу из сброса.
perk-cheaper-moves = Ваши шаги дешевле на { $amount }.
perk-more-moves =
    { $amount ->
        [1] У вас на одно Перемещение больше.
       *[other] У вас на { $amount } Перемещения больше.
    }
perk-split-interaction = За один ход можно и заняться локацией, и собрать информацию.
perk-free-rides =
    { $amount ->
        [1] Одна поездка на метро за ход бесплатна.
       *[other] { $amount } поездки на метро за ход бесплатны.
    }
perk-shuffle-deck = В любой момент сбросьте карту, чтобы стасовать колоду.
perk-joker-wins = Для активации Чёрного джокера вам хватит одного джокера.
perk-roll-again = Собирая информацию, бросьте кость ещё раз. Совпало — берите ещё { amount-of-cards }.

## Resources

name-AS = A♠
name-KS = K♠
name-QS = Q♠
name-JS = J♠
name-10S = 10♠
name-9S = 9♠
name-8S = 8♠
name-7S = 7♠
name-6S = 6♠
name-5S = 5♠
name-4S = 4♠
name-3S = 3♠
name-2S = 2♠
name-AC = A♣
name-KC = K♣
name-QC = Q♣
name-JC = J♣
name-10C = 10♣
name-9C = 9♣
name-8C = 8♣
name-7C = 7♣
name-6C = 6♣
name-5C = 5♣
name-4C = 4♣
name-3C = 3♣
name-2C = 2♣
name-AH = A♥
name-KH = K♥
name-QH = Q♥
name-JH = J♥
name-10H = 10♥
name-9H = 9♥
name-8H = 8♥
name-7H = 7♥
name-6H = 6♥
name-5H = 5♥
name-4H = 4♥
name-3H = 3♥
name-2H = 2♥
name-AD = A♦
name-KD = K♦
name-QD = Q♦
name-JD = J♦
name-10D = 10♦
name-9D = 9♦
name-8D = 8♦
name-7D = 7♦
name-6D = 6♦
name-5D = 5♦
name-4D = 4♦
name-3D = 3♦
name-2D = 2♦
