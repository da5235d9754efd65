# For the studio. The English is in the game's `schema/rows.py` and `bots/study.py`.

studio-help-locations-id = El naipe: L-, su valor y después S, C, H o D.
studio-help-perks-id = El naipe: P-, su valor y después S, C, H o D.
studio-column-cost = Coste
studio-help-cost = Lo que hay que descartar para activarlo.
studio-column-cards = Cartas
studio-help-cards = Cuántas cartas pide el coste.
studio-help-locations-effect = Abreviatura de una habilidad. Sin ninguna de las dos, es una calle vacía.
studio-help-perks-effect = Abreviatura de una habilidad. Sin ninguna de las dos, no entra en el mazo.
studio-help-locations-amount = Cuántas cartas o niveles da o quita el efecto.
studio-help-perks-amount = Cuántas cartas, puntos, movimientos o viajes, si el efecto lleva un número.
studio-column-colour = Color
studio-help-colour = Limita la elección de palo a un color.
studio-column-earned = Hay que ganársela
studio-help-earned = Sí, si es demasiado buena para elegirla como primera ventaja.

studio-choice-cards = cartas cualesquiera
studio-choice-at-least = al menos tantas cartas
studio-choice-aces = ases
studio-choice-pictures = figuras
studio-choice-one-rank = cartas de un mismo valor
studio-choice-ace-and-picture = un as y una figura de su palo
studio-choice-hand = toda la mano
studio-choice-black = negro
studio-choice-red = rojo

studio-measure-own-only-looks = Turnos en los que solo se mira
studio-measure-own-a-shot = Partidas con algún disparo
studio-measure-own-perk-uses = Usos de ventajas por partida
studio-measure-own-first-finder-wins = Gana el primero en ver el comodín negro

studio-ending-black-joker = el comodín negro
studio-ending-card = una carta
studio-ending-last-alive = un único superviviente
studio-ending-round-limit = el límite de rondas
