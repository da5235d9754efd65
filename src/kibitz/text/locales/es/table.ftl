# The table's page, whatever the game.

table-players = Jugadores
table-you = tú
table-bot = Bot: { $level }
table-away = sin conexión
table-resigned = se rindió
table-stand-in = juega un bot
table-spectators = Mirando: { $count }
table-round = Ronda { $number }

## The prompt

table-prompt = Qué hacer
table-your-turn = ● Te toca · { $game }
table-undo = Deshacer
table-hint = Pista
table-hint-later = y después: { $steps }
table-hint-is = El bot fuerte elegiría, de mejor a peor:
table-the-rule = Regla
table-rule = Regla { $id }
table-rulebook = Reglamento
table-at-this-table = En esta mesa, en lugar de lo que dice la regla:
table-whole-rulebook = Abrir el reglamento completo
table-confirm = ¿Seguro?
table-confirm-yes = Hacerlo de todos modos
table-confirm-no = Volver
table-tap-again = Toca otra vez para elegir.
table-pass-ahead = Pasar de antemano
table-passed-ahead = Vas a pasar
table-watching = Estás mirando
table-take-back = Recuperar mi asiento
table-offline = Se perdió la conexión. Reconectando…

## One screen for several players

table-hand-over = Pasa la pantalla a { $who }
table-look-away = Los demás, no miréis: lo que sigue es secreto.
table-i-am = Soy { $who }
table-read-first = { $who }, mira lo que te ha mostrado tu jugada antes de pasar la pantalla.
table-put-down = Ocultar mis cartas
table-anyone-reacts = ¿Alguien reacciona?
table-no-one = Nadie

## The log and chat

table-log = Historial
table-whole-log = Toda la partida
table-since-my-turn = Desde mi último turno
table-back-to-the-game = Volver a la partida
table-looking-back = Repasando la ronda { $number }
table-private = No todos saben esto
table-chat = Chat
table-say = Escribe algo
table-send = Enviar

## Parts of a table

table-close = Cerrar
table-put-aside = Apartar para ver la mesa
table-card = Carta
table-board = El tablero
table-zoom-in = Acercar
table-zoom-out = Alejar
table-die = Dado: { $value }
table-more = Más: { $what }
table-fewer = Menos: { $what }
table-guide = Guía para empezar
table-got-it = Entendido
table-guide-off = Ya sé jugar

## The menu

table-menu = Menú
table-sound = Sonido
table-events = Mostrar los sucesos uno a uno
table-pace = Ritmo de los bots
table-pace-normal = Pausado
table-pace-fast = Rápido
table-pace-instant = Instantáneo
table-react = Ocasiones de reaccionar
table-react-always = Preguntar siempre
table-react-targeted = Solo si soy el objetivo
table-react-not-until-my-turn = Pasar hasta mi turno
table-ask-always = Si solo tengo una opción
table-ask-always-false = Responder por mí
table-ask-always-true = Preguntarme, para no dar pistas
table-language = Idioma
table-home = Todos los juegos
table-give-to-bot = Que un bot juegue por { $who }
table-resign = Rendirse
table-resign-warning =
    { $others ->
        [1] Si te rindes, gana tu rival.
       *[other] Si te rindes, un bot juega por ti hasta el final, y no puede ganar.
    }
table-keep-playing = Seguir jugando
table-keys = Teclas: Tab o las flechas para moverse, Intro elige, Esc cancela, Z amplía una carta, U deshace, H da una pista, R muestra la regla.

## The end

table-you-win = ¡Has ganado!
table-score = Puntuación: { $score }
table-payoff = Saldo: { $payoff }
table-winner = Victoria
table-rounds = Rondas jugadas: { $count }
table-result = Resultado
table-rematch = Revancha
table-join-rematch = Unirse a la revancha
table-review = Repasar la partida
table-download = Descargar
table-step = Paso { $at } de { $length }
table-first = Al principio
table-previous = Atrás
table-next = Adelante
table-last = Al final
table-seen-by = Desde el punto de vista de
table-spectator = El público
table-all-cards = Mostrar todas las cartas
table-play-on = Seguir jugando desde aquí
