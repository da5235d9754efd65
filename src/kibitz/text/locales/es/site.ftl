## Inicio

site-headline = Acerca una silla
site-pitch = Juegos de mesa que quedaron sin terminar y ahora se juegan enteros: contra bots, en una sola pantalla o con amigos mediante un enlace. Sin cuentas.
site-navigation = Sitio
site-footer = Las reglas son ideas de sus autores. Las cartas y las ilustraciones son nuestras.
site-api = API JSON
site-player-range =
    { $counts ->
        [1] { $low } jugadores
       *[other] { $low }–{ $high } jugadores
    }
site-quick-start = Jugar contra bots
site-set-up = Preparar una mesa
site-guided = Partida guiada
site-rules = Reglamento
site-contents = Índice
site-no-rulebook = Este juego aún no tiene reglamento.
site-go-on = Seguir jugando
site-way-friends = Una tarde o una semana
    .text = Envía un enlace o enseña un código QR. Cada jugada se guarda y cada cual ve la mesa en su idioma.
site-way-bots = Bots que no hacen trampa
    .text = Solo ven lo que vería una persona en su asiento. Pídeles una pista o deja que te guarden el sitio.
site-way-designers = Tus propias cartas
    .text = Cambia una carta en una hoja de cálculo, súbela al preparar la mesa e imprime el resultado.

## Mis partidas

site-my-games = Mis partidas
site-no-games = Este navegador aún no tiene partidas.
site-state-your-turn = Te toca
site-state-waiting = Faltan jugadores
site-state-playing = Le toca a { $who }
site-state-over = Terminada
site-state-won = Ganada
site-state-lost = Perdida
site-state-stopped = Detenida
site-remove = Quitar
    .done = La mesa ya no está en esta lista. Su enlace sigue valiendo y conservas tu asiento.
    .undo = Volver a ponerla
site-upload = Abrir una partida guardada
    .label = Registro de la partida
    .help = Un archivo descargado al final de una partida o guardado en la terminal. Repásala paso a paso o sigue jugando desde cualquier punto.
    .button = Abrir

## Preparación

site-new-table = Mesa nueva
site-who-plays = Quién juega
    .help = Varias personas pueden compartir esta pantalla: las cartas de cada una se ocultan a la siguiente.
site-players = Jugadores
site-seat = Asiento { $number }
site-name = Nombre
site-sitter-here = Alguien en esta pantalla
site-sitter-friend = Un amigo, por enlace
site-bot = Bot: { $level }
site-bot-names = Avefría, Mirlo, Garza, Urraca, Pinzón, Alondra, Vencejo, Jilguero
site-scenarios = Escenarios
site-settings = Ajustes
site-ruling-help = El reglamento original no lo aclara; el valor inicial es nuestra interpretación.
site-table = Relojes y cartas
site-clock-turn = Reloj de turno
    .help = Al agotarse el tiempo, el jugador pasa si puede; si no, un bot elige por él.
site-clock-reaction = Reloj de reacción
    .help = El tiempo para reaccionar a la jugada de otro.
site-no-clock = Sin reloj
site-content = Tus propias cartas
    .help = Un libro de cálculo o archivos CSV, con sus imágenes. Bastan los archivos que cambien. Para obtener una copia editable:
site-warnings = Estos archivos se pueden usar, pero quizá no como querías:
    .button = Seguir de todos modos
site-file-changed = Un archivo ha cambiado desde que lo elegiste. Vuelve a elegirlo.
site-open-table = Abrir la mesa

## Sala de espera

site-waiting-room = Sala de espera
site-your-name = Tu nombre
site-another-name = Otra persona en esta pantalla
site-take-seat = Tomar asiento
site-sit-here = Sentarme aquí
site-open-seat = Asiento libre
site-you = Esta pantalla
site-connected = En línea
site-away = Ausente
site-awaited = Aún no ha llegado
site-add-bot = Añadir bot
site-stand-up = Dejar el asiento
site-free-seat = Liberar el asiento
site-starts-when-full = La partida empieza al ocuparse el último asiento.
site-invite = Invita a tus amigos
    .label = Quien tenga este enlace puede sentarse o mirar.
site-qr-code = El enlace como código QR
site-copy = Copiar el enlace
site-copied = Copiado
site-local-only = Este servidor solo responde en su propio equipo. Para jugar con amigos de tu red, inícialo así:
site-chat = Chat
    .message = Mensaje
    .send = Enviar
site-spectator = Espectador
site-change-settings = Cambiar los ajustes
site-save = Guardar

## Compartir

site-share = Compartir o cambiar de dispositivo
site-watch = Invita a espectadores
    .label = Quien tenga este enlace puede mirar, sin ver las cartas ocultas de nadie.
site-notify = Avísame cuando me toque
    .help = Cuando una mesa te espera y no tienes abierta su página, este navegador muestra una notificación, una vez por turno. Solo nombra el juego, y vale para todas tus partidas de aquí.
    .on = Las notificaciones están activadas en este navegador.
    .blocked = Este navegador bloquea las notificaciones del sitio. Permítelas en los ajustes del sitio y recarga la página.
    .unsupported = Este navegador no puede mostrar las notificaciones del sitio. Hacen falta una dirección que empiece por https y una ventana que no sea privada. En un iPhone o iPad, añade antes el sitio a la pantalla de inicio.
    .failed = No se han podido activar las notificaciones.
    .turn-on = Activar las notificaciones
    .turn-off = Desactivar las notificaciones
site-install = En tu pantalla de inicio
    .help = En el móvil, abre el menú del navegador o su botón de compartir y añade esta página a la pantalla de inicio. Si allí falta alguna de tus partidas, lleva tu asiento con un enlace privado desde el menú de esa mesa.
site-move = Pasar a otro dispositivo
    .help = Un enlace privado lleva tu asiento al dispositivo que lo abra. Sirve una sola vez, y desde este ya solo podrás mirar.
    .label = Tu enlace privado. No lo compartas.
    .button = Crear un enlace privado para { $name }
site-claim = Jugar en este dispositivo
    .help = Este enlace privado trae aquí un asiento desde otro dispositivo.
    .button = Traer el asiento
site-back-to-table = Volver a la mesa

## Juegos impresos

site-print = Imprimir y jugar
    .help = Un PDF con todo lo necesario para una mesa de verdad: cartas, tableros, fichas y reglamento.
    .button = Descargar el PDF
    .patience = Puede tardar un minuto.
site-print-language = Idioma
site-print-paper = Papel
site-print-backs = Dorsos
    .help = En espejo, para imprimir a doble cara.
site-print-bleed = Sangrado
    .help = El color rebasa las marcas de corte, como piden las imprentas.
site-print-low-ink = Ahorro de tinta
    .help = Sin fondos y con el texto en negro.
site-event = Evento al azar
    .help = ¿Jugáis con cartas impresas? Pulsa el botón cada vez que las reglas pidan un evento.
    .button = Sacar un evento

## Negativas

site-refused = No ha sido posible
site-back = Volver
site-unreachable = El servidor no ha respondido. Lo que has escrito sigue aquí: inténtalo de nuevo.
refused-bad-request = Hay un error en los datos: { $why }
refused-no-such-page = Esa página no existe.
refused-no-such-table = Esa mesa no existe. Revisa el enlace.
refused-no-such-seat = Ese asiento no existe: van del 0 al { $last }.
refused-no-such-bot = Ese bot no existe. Los bots son { $levels }.
refused-players = Este juego admite de { $low } a { $high } jugadores.
refused-unknown-token = Este token no corresponde a esta mesa.
refused-foreign-origin = Esta petición viene de otro sitio.
refused-spectator = Solo pueden hacerlo quienes juegan en esta mesa.
refused-not-host = Solo puede hacerlo quien abrió la mesa.
refused-not-your-seat = Ese no es tu asiento.
refused-not-your-turn = No te toca.
refused-stale = La partida ha avanzado. Mira de nuevo y elige.
refused-illegal = Eso no está ahora entre las opciones.
refused-no-undo = Ya no hay nada que puedas deshacer.
refused-no-hint = El bot no encontró una pista a tiempo.
refused-resigned = Te has rendido.
refused-table-waiting = La partida no ha empezado.
refused-table-playing = La partida ya ha empezado.
refused-table-over = La partida ha terminado.
refused-table-stopped = Un fallo en las reglas del juego ha detenido esta mesa. Su registro se ha guardado para poder informar del error.
refused-table-full = No quedan asientos, pero puedes mirar.
refused-seat-taken = Ese asiento está ocupado.
refused-too-few-seats = Hay más asientos ocupados. Libera uno antes.
refused-not-abandoned = Ese jugador sigue conectado.
refused-dead-link = Este enlace privado ya se usó o se sustituyó. Crea otro en el dispositivo que tiene el asiento.
refused-partial-link = Este enlace privado está incompleto. Cópialo entero, con lo que va detrás de #.
refused-whole-number = «{ $typed }» no es un número entero.
refused-clock-length = Un reloj va de 1 segundo a 30 días.
refused-unfinished = La partida aún no ha terminado.
refused-nothing-left = En ese punto la partida ya ha terminado. Retrocede un poco.
refused-not-playable = Ese asiento no se puede jugar desde ahí.
refused-unreadable = Esta versión de Kibitz no puede abrir la mesa. No se ha perdido nada, y el registro del servidor explica el motivo.
refused-database = La base de datos está llena, bloqueada o inaccesible, así que no ha cambiado nada. Vuelve a intentarlo enseguida.
refused-name-length = Un nombre tiene entre 1 y { $limit } caracteres.
refused-chat-length = Un mensaje tiene entre 1 y { $limit } caracteres.
refused-control-characters = El texto no puede contener caracteres de control.
refused-too-large = Supera el límite de { $kilobytes } kB.
refused-too-deep = Supera el límite de { $limit } niveles de anidamiento.
refused-too-often = Demasiado seguido. Vuelve a intentarlo en { $seconds } s.
refused-busy = El servidor está ocupado con tareas como esta, así que no ha cambiado nada. Inténtalo de nuevo en { $seconds } s.
refused-too-slow = Ha tardado más del límite de { $limit } s y se ha detenido.
refused-worker-failed = El servidor no ha podido terminarlo, quizá por falta de memoria. Su registro dice más.
refused-no-push = Este servidor no puede enviar notificaciones: quien lo administra no ha instalado el extra «push».
refused-push-service = Este servidor no envía al servicio de notificaciones de este navegador. Quien lo administra puede permitirlo con --push-host.
refused-crowded = Una mesa admite como máximo { $limit } conexiones.
refused-cannot-print = No se pudo crear el PDF.
