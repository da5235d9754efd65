title = ¡Unicornio!
tagline = Convierte tu startup en un unicornio antes de que tus amigos te la hundan.
credits = { credits.rules } Estas cartas y sus dibujos son de Kibitz.
    .rules = Según las reglas de Jorge Barroso y David Bonilla, creadas para la Tarugoconf e ilustradas en su día por Hugo Tobio.

## Ajustes

setting-awesomic = Modo Awesómico
    .help = Ocurre un evento al azar tras cada ronda, y cada vez que una startup está a punto de ganar.
setting-target = Valoración para ganar
    .help = En millones de jeroclos. Con menos, la partida es más corta.
setting-first_player = Quién empieza
    .help = Según el reglamento, quien haya entrado en una startup hace menos tiempo. Indica su asiento o déjalo al azar.
    .random = Al azar
    .number = Asiento { $position }
setting-ceo_counts = El CEO suma valor
    .help = Si la cifra de la carta de tu CEO cuenta para tu valoración.
setting-permanent_on_arrival = Lo permanente funciona siempre
    .help = Si funciona la habilidad permanente de un currito quitado a un rival, llegado como sustituto o fichado del mazo.
setting-win_check = Cuándo gana un unicornio
    .help = Un pasaje del reglamento dice que al final de tu turno; otro, que al final de cualquiera.
    .any-turn = Al final de cualquier turno
    .own-turn = Al final de su propio turno
setting-run_out = Quedarse sin cartas
    .help = Ganas cuando todos tus rivales se quedan sin mazo, o bien sin cartas que jugar.
    .deck = Mazo vacío
    .deck-and-hand = Mazo vacío, y sin mano o tras pasar
setting-latecomer_cards = Cartas extra para el último
    .help = Variante nuestra: quien juega en último lugar empieza con tantas cartas de más, y quienes van entre el primero y el último, con la mitad, redondeando hacia abajo.
setting-round_limit = Límite de rondas
    .help = Tras estas rondas gana la startup más valiosa.

## Opciones

option-play = Jugar { $card }
option-target =
    { $card_id ->
        [none] Apuntar a { $who }
       *[other] Apuntar a { $card } ({ $who })
    }
option-pick = Elegir { $card }
option-draw = Robar una carta
option-power = Usar el superpoder
option-use = Usar { $card } (habilidad { $line })
option-end-turn = Terminar el turno

## Preguntas

ask-action = Te toca: juega una carta o roba una.
wait-action = { $who } prepara su próxima revolución.
ask-extra-play = Puedes jugar una carta más.
wait-extra-play = { $who } puede jugar una carta más.
ask-last-word = Usa un superpoder o una habilidad, o termina el turno.
wait-last-word = { $who } está terminando su turno.
ask-aim = Elige un objetivo.
wait-aim = { $who } prepara su próxima revolución.
ask-react = { $player_is_you ->
    [true] Juegas { $card }. ¿Añades un relámpago?
   *[false] { window-react } ¿Respondes con un relámpago?
}
wait-react = { $player_is_you ->
    [true] Juegas { $card }.
   *[false] { window-react }
} { $who } puede responder.
window-react = { $player } juega { $card }.
ask-closing = { turn-is-ending } ¿Un último relámpago?
wait-closing = { turn-is-ending } { $who } puede responder.
turn-is-ending = { $leader_id ->
    [none] { $player_is_you ->
        [true] Vas a terminar tu turno.
       *[false] { window-closing }
    }
   *[other] { $leader_is_you ->
        [true] ¡Se acaba el turno y has llegado a la meta!
       *[false] { window-closing }
    }
}
window-closing = { $leader_id ->
    [none] { $player } va a terminar su turno.
   *[other] ¡Se acaba el turno y { $leader } ha llegado a la meta!
}
ask-redirect = Elige otro objetivo para { $card }.
wait-redirect = { $who } busca otro objetivo para { $card }.
ask-search =
    { $card_id ->
        [none] { $source }: elige una carta de tu mazo.
       *[other] Elige un personaje de tu mazo para sustituir a { $card }.
    }
wait-search = { $who } busca en su mazo.
ask-replace = Elige un personaje de tu mano para sustituir a { $card }.
wait-replace = { $who } busca quien sustituya a { $card }.
ask-recover = { $source }: recupera uno de tus descartes.
wait-recover = { $who } rebusca en sus descartes.
ask-discard = { $source }: descarta una carta de tu mano.
wait-discard = { $who } tiene que descartar una carta.
ask-keep = { $source }: elige una carta para tu mano.
wait-keep = { $who } está mirando su mazo.
ask-arrange = { $source }: ¿cuál de estas quieres robar antes?
wait-arrange = { $who } está mirando el mazo.
ask-enlist = { $source }: elige una carta para tu startup.
wait-enlist = { $who } está eligiendo una carta para su startup.
ask-spy = Elige la carta que descartará { $victim }.
wait-spy = { $who } está mirando la mano de { $victim }.

## La crónica

log-founded = { $who } funda una startup, con { $card } de CEO.
log-dealt = { $who } recibe { $card }.
log-began = Turno de { $who }.
log-drew = { $who } roba { $card }.
log-passed = { $who } pasa.
log-played = { $who } juega { $card }.
log-flashed = ¡Relámpago! { $who } juega { $card }.
log-powered = { $who } usa el superpoder de { $card }.
log-aimed = { $who } dirige { $source } contra { $card } ({ $victim }).
log-aimed-at-player = { $who } dirige { $source } contra { $victim }.
log-triggered = { $card } se activa para { $who }.
log-fizzled = { $card } se queda sin objetivo.
log-cancelled = Se anula { $card }, y { $who } descarta la carta.
log-joined = { $card } entra a currar para { $who }.
log-built = { $who } estrena { $card }.
log-fired = { $card } ya no trabaja para { $who }.
log-destroyed = { $who } se queda sin { $card }.
log-moved = { $to } se lleva { $card } de la startup de { $who }.
log-sent-home = { $card } vuelve a la mano de { $owner }.
log-burned =
    { $cards_count ->
        [one] { $who } quema { $cards }
       *[other] { $who } quema { $cards_count } cartas
    }, y su mazo se queda en { $left }.
log-discarded = { $who } descarta { $card }.
log-recovered = { $who } recupera { $card }.
log-refilled = { $who } pone bajo su mazo { $cards }.
log-searched = { $who } busca en su mazo.
log-spied = { $who } mira la mano de { $victim }.
log-granted = { $who } puede jugar una carta más.
log-used = { $who } usa { $card }.
log-dug = { $who } mira las cartas de arriba de su mazo ({ $count }).
log-fetched = { $who } enseña { $card } y se queda la carta.
log-reshuffled = { $who } baraja sus descartes ({ $count }) con su mazo.
log-started-over = { $who } baraja una mano de { $count } con el mazo.
log-stalled = { $who } perderá la acción de su próximo turno.
log-will-skip = { $who } perderá un turno.
log-skipped = { $who } pierde este turno.
log-struck = Última hora para { $victims }: { $card }.
log-ran-out = { $who } se ha quedado sin cartas.

end-unicorn = La startup de { $who } ya es un unicornio. Nadie ha preguntado por los beneficios.
end-card = { $who } vende justo a tiempo y se pone a escribir un libro sobre tener visión.
end-last-standing = Todos los rivales se han quedado sin cartas. { $who } lo llama visión de futuro.
end-all-ran-out = Los últimos jugadores se han quedado sin cartas a la vez: gana la más valiosa de sus startups.
end-round-limit = Tras { $rounds } rondas los inversores quieren su dinero, y gana la startup más valiosa.

## En un terminal

will-skip = Pierde el próximo turno
will-stall = Pierde su próxima acción
used-up = { $card }: uso agotado
latest-event = Último evento
your-ceo = Tu CEO
your-hand = Tu mano
hand-and-deck = mano { $hand }, mazo { $deck }
