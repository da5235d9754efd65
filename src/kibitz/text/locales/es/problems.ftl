# Faults in content, settings and records. Each id is the start of the English in the code.

problem = { $place }: { $what }
problem-row = fila { $at }
problem-line = línea { $at }
problem-column = columna { $at }

## Files

problem-upload = archivos subidos
problem-content = contenido
problem-pictures = imágenes
problem-name-sheet-title = { $name }, hoja { $title }
problem-what-is-larger-than-the-limit-of-limit-mb = { $what }: supera el límite de { $limit } MB
problem-the-file = el archivo
problem-the-upload = el total subido
problem-the-content = el contenido
problem-their-total = su total
problem-the-picture = la imagen
problem-the-stored-picture = la imagen guardada
problem-the-workbook = el libro
problem-the-unpacked-workbook = el libro descomprimido
problem-this-is-a-workbook-with-the-name-of-a-text = es un libro con nombre de archivo de texto; ponle la extensión .xlsx u .ods
problem-none-of-the-games-files-is-here-it-has-choices = no hay ninguno de los archivos del juego, que son { $choices }
problem-this-sheet-is-a-text-keep-all-of-its-lines = esta hoja es un texto: deja todas sus líneas en una sola columna
problem-the-file-is-not-utf-8-and-was-read-as = el archivo no está en UTF-8 y se ha leído como { $guessed }
problem-the-file-has-more-than-the-limit-of-limit-lines = el archivo supera el límite de { $limit } líneas
problem-the-file-has-more-than-the-limit-of-limit-rows = el archivo supera el límite de { $limit } filas
problem-the-file-has-more-than-the-limit-of-limit-columns = el archivo supera el límite de { $limit } columnas
problem-it-is-ignored-as-label-stands-for-file = se ignora, porque { $label } hace de { $file }
problem-the-sheet-is-hidden-and-is-ignored = la hoja está oculta y se ignora
problem-it-is-not-read-as-named-as-it-has-no = no se lee como { $named }, porque no tiene cabecera con una columna «id»
problem-the-game-has-no-such-file-advice = el juego no tiene ese archivo; { $advice }
problem-there-are-more-than-the-limit-of-limit-files = se supera el límite de { $limit } archivos
problem-label-stands-for-file-too-keep-one-of-them = { $label } también hace de { $file }; deja solo uno
problem-it-is-read-as-file-in-place-of-the-games = se lee como { $file }, en lugar del del juego; si no lo es, quítalo
problem-there-is-no-such-file-or-folder = no existe ese archivo o carpeta
problem-the-file-cannot-be-read-strerror = no se puede leer el archivo
problem-it-cannot-be-read-strerror = no se puede leer
problem-two-files-are-called-name = hay dos archivos llamados «{ $name }»
problem-it-is-based-on-the-edition-edition-and-is-played = se basa en la edición { $edition }, y se juega con { $other }
problem-is-this-another-games-content-it-has-theirs-and-id = ¿es el contenido de otro juego? Tiene { $theirs }, y este juego tiene { $ours }
problem-the-content-is-not-an-object-of-files = el contenido no es un conjunto de archivos
problem-the-content-is-not-json = el contenido no es JSON
problem-the-file-is-missing = falta el archivo
problem-the-file-is-not-a-text = el archivo no es un texto
problem-the-file-is-empty = el archivo está vacío
problem-the-game-cannot-be-built-from-it-fault = no se puede montar el juego con él
problem-save-it-as-csv-utf-8-or-as-a-workbook = guárdalo como CSV UTF-8 o como libro
problem-the-file-is-utf-8-but-this-line-is-not = el archivo está en UTF-8, pero esta línea no; vuelve a escribirla y { $advice }
problem-the-files-encoding-is-not-known-advice = no se reconoce la codificación del archivo; { $advice }
problem-the-file-may-be-in-one-or-in-other-advice = el archivo puede estar en { $one } o en { $other }; { $advice }
problem-the-file-is-cut-off-or-is-not-text-advice = el archivo está cortado o no es texto; { $advice }
problem-a-quotation-mark-is-unclosed-or-misplaced-inside-a-quoted = hay unas comillas sin cerrar o mal puestas; dentro de una celda entrecomillada, escríbelas dos veces ("")

## Workbooks

problem-the-workbook-is-damaged-or-is-not-from-excel-or = el libro está dañado, o no es de Excel ni de LibreOffice; guárdalo como .xlsx u .ods
problem-the-workbook-is-in-the-old-xls-format-or-locked = el libro está en el antiguo formato .xls o tiene contraseña; guárdalo como .xlsx u .ods
problem-the-cells-formula-gives-an-error = la fórmula de la celda da un error
problem-the-cells-formula-has-no-stored-result-open-the-workbook = la fórmula de la celda no tiene un resultado guardado; abre el libro y vuelve a guardarlo
problem-the-spreadsheet-made-the-date-date-of-this-cell-format = la hoja de cálculo convirtió esta celda en la fecha { $date }; dale formato de texto y vuelve a escribirla
problem-the-sheet-title-goes-past-the-limit-of-rows-rows = la hoja «{ $title }» supera el límite de { $rows } filas y { $columns } columnas
problem-a-cell-is-longer-than-the-limit-of-limit-characters = una celda supera el límite de { $limit } caracteres
problem-the-workbook-has-more-than-the-limit-of-limit-sheets = el libro supera el límite de { $limit } hojas
problem-the-workbook-has-more-than-the-limit-of-limit-filled = el libro supera el límite de { $limit } celdas con datos
problem-the-workbook-has-more-than-the-limit-of-limit-merged = el libro supera el límite de { $limit } celdas combinadas

## Rows and columns

problem-the-row-has-more-cells-than-the-header-put-a = la fila tiene más celdas que la cabecera; pon entre comillas los textos con coma
problem-the-row-is-shorter-than-the-header-is-it-cut = la fila es más corta que la cabecera; ¿está cortada?
problem-the-file-has-a-header-and-no-rows = el archivo tiene cabecera, pero ninguna fila
problem-the-rows-are-not-a-list-of-objects = las filas no son una lista de objetos
problem-the-game-has-no-such-column-and-ignores-it = el juego no tiene esa columna y la ignora
problem-the-column-is-taken-for-your-own-notes-and-is = la columna se toma por tus propias notas y se ignora: { $why }
problem-this-looks-like-a-row-of-totals-delete-it = parece una fila de totales; bórrala
problem-name-is-already-the-id-of-row-first = «{ $name }» ya es el id de la fila { $first }
problem-id-is-already-use = «{ $id }» ya es { $use }
problem-a-word-of-the-rules = una palabra de las reglas
problem-an-id-in-file = un id de { $file }
problem-other-has-the-id-id-too-and-its-name-is = { $other } también tiene el id «{ $id }», y es su nombre el que se muestra
problem-there-is-no-header-row-with-a-column-id = no hay una cabecera con una columna «id»
problem-the-column-name-holds-a-value-of-the-wrong-type = la columna «{ $name }» tiene un valor de otro tipo
problem-two-columns-have-this-name = hay dos columnas con este nombre
problem-the-column-is-missing-is-close-meant-to-be-name = falta la columna; ¿«{ $close }» quería ser «{ $name }»?
problem-the-column-name-is-not-known-advice = no se conoce la columna «{ $name }»; { $advice }
problem-the-column-is-missing = falta la columna
problem-the-column-is-missing-and-is-read-as-empty = falta la columna, y se toma como vacía
problem-the-rows-come-to-more-than-the-limit-of-limit = las filas superan en total el límite de { $limit } copias

## Cells

problem-choose-from-choices = elige entre { $choices }
problem-did-you-mean-name = ¿querías decir «{ $name }»?
problem-advice-meaning = { $advice } ({ $meaning })
problem-there-is-nothing-to-choose-from = no hay nada que elegir
problem-the-cell-needs-a-text-in-at-least-one-language = la celda necesita un texto en al menos un idioma
problem-the-cell-is-longer-than-the-limit-of-limit-characters = la celda supera el límite de { $limit } caracteres
problem-the-cell-is-empty-and-needs-a-value = la celda está vacía y necesita un valor
problem-text-is-not-known-advice = no se conoce «{ $text }»; { $advice }
problem-name-is-not-known-advice = no se conoce «{ $name }»; { $advice }
problem-text-is-not-a-whole-number = «{ $text }» no es un número entero
problem-the-cell-holds-the-unprintable-character-code-retype-it = la celda tiene el carácter no imprimible { $code }; vuelve a escribirla
problem-the-cell-holds-the-spreadsheet-error-text = la celda contiene el error { $text }
problem-text-may-be-thousands-or-a-decimal-write-it-with = «{ $text }» puede ser { $thousands } o un decimal; escríbelo solo con cifras
problem-text-is-neither-yes-nor-no = «{ $text }» no es ni sí ni no
problem-text-is-not-an-id-use-up-to-limit-letters = «{ $text }» no es un id: usa hasta { $limit } letras, cifras y guiones, sin espacios
problem-number-is-not-between-low-and-high = { $number } no está entre { $low } y { $high }
problem-number-is-not-one-of-choices = { $number } no es ninguno de estos: { $choices }

## Abilities

problem-at-word-reason = en «{ $word }»: { $reason }
problem-fault-the-nearest-sentence-is-sentence-which-would-print-text = { $fault }. La frase más parecida es «{ $sentence }», que en inglés se imprimiría «{ $text }»
problem-the-line-stops-after-it-and-could-go-on-with = la línea se corta aquí, y podría seguir con { $shown }
problem-it-cannot-stand-at-the-start-where-there-could-be = no puede ir al principio, donde cabe { $shown }
problem-it-cannot-stand-after-before-where-there-could-be-shown = no puede ir después de «{ $before }», donde cabe { $shown }
problem-the-line-should-end-after-before = la línea debería terminar después de «{ $before }»
problem-a-line-on-place-can-only-have-no-timing = esta clase de carta actúa al jugarla, así que la línea no puede empezar por un momento
problem-a-line-on-place-can-only-have-allowed = en esta clase de carta una línea solo puede empezar por { $words }{ $bare ->
    [yes] { " " }o por un paso
   *[no] { "" }
}
problem-a-cell-may-have-n-lines = una celda admite { $n } líneas como mucho
problem-a-line-may-have-n-words-and-marks-and-this = una línea admite { $n } palabras y signos, y aquí se pasa
problem-a-number-may-be-at-most-n = un número no puede pasar de { $n }
problem-content-may-have-n-different-abilities = el contenido admite { $n } habilidades distintas como mucho
problem-a-line-may-count-things-n-times = una línea puede contar cosas { $n } veces como mucho
problem-steps-may-be-nested-n-deep = los pasos se pueden anidar { $n } niveles como mucho
problem-from-1-to-n-things-can-be-selected = se pueden elegir de 1 a { $n } cosas
problem-the-ranges-must-rise-from-1-to-n = los tramos deben ir en orden, de 1 a { $n }
problem-it-is-not-sure-to-be-a-sort = puede que no sea un «{ $sort }»
problem-no-player-has-been-named-before-it = antes no se ha nombrado a ningún jugador
problem-nothing-of-this-kind-has-been-named-before-it = antes no se ha nombrado nada de esta clase
problem-nothing-has-been-counted-before-it = antes no se ha contado nada
problem-this-kind-of-card-is-never-in-play = esta clase de carta nunca se queda en juego
problem-what-always-holds-cannot-depend-on-a-roll = un efecto permanente no puede depender de una tirada
problem-a-cost-is-named-twice-add-the-two-together = el mismo coste aparece dos veces; súmalos
problem-you-cannot-do-this-to-yourself-or-to-what-is = no puedes hacerte esto a ti ni a lo tuyo
problem-this-is-so-of-every-number-or-of-none = esto se cumple con cualquier número, o con ninguno
problem-whoever-does-this-uses-only-what-is-their-own-so = quien hace esto solo usa lo suyo; escribe «{ $word }»
problem-this-line-cannot-be-read-either-mend-those-above-it = esta línea tampoco se entiende; corrige las anteriores para saber por qué
problem-with-0-it-would-do-nothing = con 0 no haría nada
problem-only-one-thing-is-first-in-an-order = en un orden solo hay un primero
problem-nothing-is-chosen-here-so-say-a-or-each = aquí no se elige nada; escribe «a» o «each»
problem-nothing-is-chosen-here-so-say-each = aquí no se elige nada; escribe «each»
problem-nothing-in-the-content-matches = no hay nada así en el contenido
problem-this-can-never-be-so = esto no puede darse nunca
problem-once-this-has-happened-other-never-holds = una vez ocurrido esto, «{ $other }» nunca se cumple
problem-this-and-other-rule-each-other-out = esto y «{ $other }» se excluyen
problem-this-happens-only-between-two-players-and-both-of-these = esto solo ocurre entre dos jugadores, y aquí las dos partes son del mismo
problem-this-card-makes-no-use-of-the-column-so-it = esta carta no usa la columna, así que no cambia nada
problem-not-everyone-knows-this-so-what-came-of-it-would = no todos lo saben, así que el resultado revelaría un secreto
problem-the-row-has-both-one-and-other-leave-one-of = la fila tiene «{ $one }» y «{ $other }»; deja vacía una de las dos

## Pictures

problem-no-picture-called-name-came-with-the-spreadsheet-advice = con la hoja no ha llegado ninguna imagen llamada «{ $name }»: { $advice }
problem-choose-it-together-with-the-spreadsheet = elígela junto con la hoja
problem-put-it-beside-the-spreadsheet-in-a-folder-folder-there = ponla junto a la hoja, en una carpeta «{ $folder }» a su lado o en la ruta indicada
problem-advice-hint = { $advice }; { $hint }
problem-the-picture-is-neither-a-drawing-of-the-game-nor = la imagen no es un dibujo del juego ni datos PNG, JPEG o WebP
problem-the-picture-is-not-the-kind-data-that-it-claims = la imagen dice ser { $kind }, pero no lo es
problem-the-picture-has-more-than-the-limit-of-limit-pixels = la imagen supera el límite de { $limit } píxeles
problem-an-svg-file-can-hold-scripts-so-it-cannot-be = un archivo SVG puede llevar scripts, así que no vale como imagen; guárdalo como PNG
problem-the-game-has-no-drawing-called-name-hint = el juego no tiene un dibujo llamado «{ $name }»; { $hint }
problem-the-picture-is-damaged-or-is-not-a-png-jpeg = la imagen está dañada, o no es PNG, JPEG ni WebP
problem-first-and-cell-are-read-as-one-picture-if-they = «{ $first }» y «{ $cell }» se leen como una sola imagen; si son dos, dales nombres distintos
problem-a-suffix-file-cannot-be-a-picture-save-it-as = un archivo { $suffix } no vale como imagen; guárdalo como PNG, JPEG o WebP
problem-name-may-be-either-spell-it-exactly = «{ $name }» puede ser varios archivos ({ $choices }); escribe el nombre exacto

## Settings

problem-setting-cannot-be-value-choose-a-whole-number-from-low = «{ $setting }» no puede ser { $value }. Elige un número entero de { $low } a { $high }.
problem-setting-cannot-be-value-choose-choices = «{ $setting }» no puede ser { $value }. Elige una opción del menú.
problem-there-is-no-edition-name-the-editions-of-game-are = No existe la edición { $name }. Las ediciones de { $game } son: { $editions }.
problem-the-edition-edition-cannot-have-players-players-choose-choices = Esta edición no admite { $players } jugadores. Elige entre { $choices }.

## Saved games

problem-this-is-not-a-saved-game-which-is-a-json = Esto no es una partida guardada, que es un archivo .json. Las cartas se suben al preparar una mesa.
problem-the-list-of-players-is-spoilt-without-the-field-table = La lista de jugadores está dañada. Sin el campo «table», la partida se abrirá.
problem-this-file-holds-a-game-but-no-playtesters-answers = Este archivo contiene una partida, pero ninguna respuesta de quienes la probaron.
problem-these-answers-are-about-another-game-game = Estas respuestas son de otro juego, { $game }.
problem-the-answer-name-cannot-be-value = La respuesta «{ $name }» no puede ser { $value }.
problem-the-record-has-format-version-and-this-kibitz-reads-format = El registro tiene el formato { $version }, y este Kibitz lee el formato { $format }.
problem-the-records-checksum-does-not-match-it-was-edited-or = La suma de control del registro no cuadra: se ha editado o está cortado.
problem-the-seed-value-is-not-32-hex-digits = La semilla { $value } no son 32 cifras hexadecimales.
problem-a-record-is-a-json-object-not-value = Un registro es un objeto JSON, no { $value }.
problem-the-record-has-no-name-it-is-cut-off-or = Al registro le falta «{ $name }»: está cortado o no es de Kibitz.
problem-the-record-has-count-steps-and-the-limit-is-limit = El registro tiene { $count } pasos, y el límite es { $limit }.
problem-the-record-is-larger-than-limit-mb = El registro ocupa más de { $limit } MB.
problem-the-record-is-nested-too-deeply = El registro tiene demasiados niveles.
problem-the-records-name-cannot-be-value = El campo «{ $name }» del registro no puede ser { $value }.
problem-the-record-is-cut-off-or-is-not-json-why = El registro está cortado o no es JSON.
problem-step-number-of-the-record-is-illegal-why = El paso { $number } del registro va contra las reglas.
problem-the-record-cannot-be-set-up-error = No se puede preparar la partida del registro: { $error }

## Printing

problem-card-the-text-was-shrunk-to-size-pt-shorten-it = { $card }: el texto se ha reducido a { $size } pt; acórtalo
problem-the-text-does-not-fit-however-small-it-is-made = el texto no cabe, por pequeño que se haga, en: { $names }
problem-this-content-prints-nothing-that-the-games-own-does-not = nada de lo que se imprime ha cambiado
problem-there-are-no-cards-to-make-pictures-of = no hay cartas de las que hacer imágenes
