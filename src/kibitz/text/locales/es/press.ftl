# Print-and-play.

press-contents = Contenido · jugadores: { $players }
press-dice = También hacen falta dados de { $sides } caras: { $count }.
press-settings = Ajustes cambiados
press-how = Cómo montarlo
press-scale = Imprime a tamaño real, sin «ajustar a la página». Esta línea debe medir 50 mm.
press-duplex = Imprime a doble cara, girando por el borde largo: así cada carta tendrá su dorso.
press-one-side = Imprime a una cara. Mete cada carta en una funda, delante de un naipe que sobre.
press-cut = Corta de marca a marca y por los contornos. Las cartas miden 63 × 88 mm.
press-join = Une las partes del tablero borde con borde, según la fila y la columna que indica cada una.
press-tile = { $title }: fila { $row }, columna { $column }
press-back = Dorso
press-backs = Dorsos
press-blank = Esta cara queda en blanco
