# `kibitz play` and `kibitz replay`. The commands that a player types stay in English.

terminal-round = Ronda { $round }
terminal-bot = Bot { $number }
terminal-welcome = En este teclado: { $who }. Escribe el número de una opción, o ? para ver la ayuda.
terminal-hide = Pulsa Intro para ocultar tus cartas.
terminal-hand-over = Pasa el teclado a { $who } y pulsa Intro.
terminal-anyone = ¿Alguien reacciona? Escribe tu número de jugador, o pulsa Intro si no reacciona nadie.
terminal-which = ¿Cuál de estas? Escribe su número.
terminal-unknown = Escribe un número del 1 al { $last }, o ? para ver la ayuda.
terminal-no-card = Ninguna carta se llama así. Escribe: card NOMBRE
terminal-no-rule = Esa regla no existe.
terminal-hint = El bot fuerte elegiría la { $number }: { $option }
terminal-no-undo = No se puede deshacer una tirada, una carta nueva ni la decisión de otro jugador.
terminal-exists = este archivo ya existe
terminal-saved = Partida guardada. Para volver a abrirla:
terminal-help =
    Elige una opción por su número o por alguna de sus palabras. También puedes escribir:
      board        volver a ver la mesa y las opciones
      card NAME    leer una carta
      rule [ID]    leer la regla de esta pregunta, u otra
      hint         ver qué haría el bot fuerte
      undo         deshacer tu última decisión
      save [FILE]  guardar la partida
      resign       abandonar
      quit         guardar y salir
