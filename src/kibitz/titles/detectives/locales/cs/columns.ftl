# For the studio. The English is in the game's `schema/rows.py` and `bots/study.py`.

studio-help-locations-id = Hrací karta: L-, její hodnota a pak S, C, H nebo D.
studio-help-perks-id = Hrací karta: P-, její hodnota a pak S, C, H nebo D.
studio-column-cost = Cena
studio-help-cost = Co je třeba odhodit k jeho použití.
studio-column-cards = Počet karet
studio-help-cards = Kolik karet cena žádá.
studio-help-locations-effect = Zkratka za schopnost. Bez obojího je to prázdná ulice.
studio-help-perks-effect = Zkratka za schopnost. Bez obojího karta do balíčku nejde.
studio-help-locations-amount = Kolik karet či úrovní efekt dává nebo bere.
studio-help-perks-amount = Kolik karet, bodů, pohybů či jízd, má-li efekt číslo.
studio-column-colour = Barva
studio-help-colour = Omezí volbu jen na černé, nebo jen na červené karty.
studio-column-earned = Jen za zásluhy
studio-help-earned = Ano, pokud je výhoda příliš dobrá na to, aby se s ní začínalo.

studio-choice-cards = libovolné karty
studio-choice-at-least = aspoň tolik karet
studio-choice-aces = esa
studio-choice-pictures = figury
studio-choice-one-rank = karty jedné hodnoty
studio-choice-ace-and-picture = eso a figura téže barvy
studio-choice-hand = celá ruka
studio-choice-black = černá
studio-choice-red = červená

studio-measure-own-only-looks = Tahy, v nichž se hráč jen dívá
studio-measure-own-a-shot = Partie s výstřelem
studio-measure-own-perk-uses = Použití výhod za partii
studio-measure-own-first-finder-wins = Vyhraje, kdo první uvidí černého žolíka

studio-ending-black-joker = černý žolík
studio-ending-card = karta
studio-ending-last-alive = poslední přeživší
studio-ending-round-limit = limit kol
