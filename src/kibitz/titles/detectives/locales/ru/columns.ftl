# For the studio. The English is in the game's `schema/rows.py` and `bots/study.py`.

studio-help-locations-id = Игральная карта: L-, достоинство и затем S, C, H или D.
studio-help-perks-id = Игральная карта: P-, достоинство и затем S, C, H или D.
studio-column-cost = Цена
studio-help-cost = Что нужно сбросить, чтобы её задействовать.
studio-column-cards = Карт
studio-help-cards = Сколько карт требует цена.
studio-help-locations-effect = Краткая запись способности. Без того и другого это пустая улица.
studio-help-perks-effect = Краткая запись способности. Без того и другого перк не идёт в колоду.
studio-help-locations-amount = Сколько карт или уровней эффект даёт или отнимает.
studio-help-perks-amount = Сколько карт, очков, Перемещений или поездок, если у эффекта есть число.
studio-column-colour = Цвет
studio-help-colour = Ограничивает выбор масти одним цветом.
studio-column-earned = Нужно заслужить
studio-help-earned = Да, если перк слишком хорош, чтобы начинать с ним игру.

studio-choice-cards = любые карты
studio-choice-at-least = не меньше стольких карт
studio-choice-aces = тузы
studio-choice-pictures = картинки
studio-choice-one-rank = карты одного достоинства
studio-choice-ace-and-picture = туз и картинка его масти
studio-choice-hand = вся рука
studio-choice-black = чёрный
studio-choice-red = красный

studio-measure-own-only-looks = Ходы, в которых игрок только смотрит
studio-measure-own-a-shot = Партии с выстрелом
studio-measure-own-perk-uses = Применений перков за партию
studio-measure-own-first-finder-wins = Побеждает первый увидевший чёрного джокера

studio-ending-black-joker = чёрный джокер
studio-ending-card = карта
studio-ending-last-alive = последний выживший
studio-ending-round-limit = лимит раундов
