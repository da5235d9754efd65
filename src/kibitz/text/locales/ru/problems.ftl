# Faults in content, settings and records. Each id is the start of the English in the code.

problem = { $place }: { $what }
problem-row = строка { $at }
problem-line = строка { $at }
problem-column = столбец { $at }

## Files

problem-upload = загруженные файлы
problem-content = содержимое игры
problem-pictures = картинки
problem-name-sheet-title = { $name }, лист { $title }
problem-what-is-larger-than-the-limit-of-limit-mb = { $what }: размер больше допустимых { $limit } МБ
problem-the-file = файл
problem-the-upload = всё загруженное
problem-the-content = содержимое
problem-their-total = все вместе
problem-the-picture = картинка
problem-the-stored-picture = сохранённая картинка
problem-the-workbook = книга
problem-the-unpacked-workbook = распакованная книга
problem-this-is-a-workbook-with-the-name-of-a-text = это книга с именем текстового файла; дайте ей расширение .xlsx или .ods
problem-none-of-the-games-files-is-here-it-has-choices = здесь нет ни одного из файлов игры: { $choices }
problem-this-sheet-is-a-text-keep-all-of-its-lines = этот лист — текст: держите все его строки в одном столбце
problem-the-file-is-not-utf-8-and-was-read-as = файл не в UTF-8 и прочитан как { $guessed }
problem-the-file-has-more-than-the-limit-of-limit-lines = строк в файле больше допустимого ({ $limit })
problem-the-file-has-more-than-the-limit-of-limit-rows = строк в файле больше допустимого ({ $limit })
problem-the-file-has-more-than-the-limit-of-limit-columns = столбцов в файле больше допустимого ({ $limit })
problem-it-is-ignored-as-label-stands-for-file = не используется: вместо { $file } читается { $label }
problem-the-sheet-is-hidden-and-is-ignored = лист скрыт и не используется
problem-it-is-not-read-as-named-as-it-has-no = не читается как { $named }: нет строки заголовков со столбцом «id»
problem-the-game-has-no-such-file-advice = в игре нет такого файла; { $advice }
problem-there-are-more-than-the-limit-of-limit-files = файлов больше допустимого ({ $limit })
problem-label-stands-for-file-too-keep-one-of-them = { $label } тоже заменяет { $file }; оставьте что-то одно
problem-it-is-read-as-file-in-place-of-the-games = читается как { $file } вместо файла игры; если это не так, уберите его
problem-there-is-no-such-file-or-folder = нет такого файла или папки
problem-the-file-cannot-be-read-strerror = файл не удаётся прочитать
problem-it-cannot-be-read-strerror = не удаётся прочитать
problem-two-files-are-called-name = два файла называются «{ $name }»
problem-it-is-based-on-the-edition-edition-and-is-played = основано на издании { $edition }, а игра идёт по изданию { $other }
problem-is-this-another-games-content-it-has-theirs-and-id = это не от другой игры? Здесь { $theirs }, а в этой игре { $ours }
problem-the-content-is-not-an-object-of-files = содержимое не является набором файлов
problem-the-content-is-not-json = содержимое не в формате JSON
problem-the-file-is-missing = файла нет
problem-the-file-is-not-a-text = файл не является текстом
problem-the-file-is-empty = файл пуст
problem-the-game-cannot-be-built-from-it-fault = из этого нельзя собрать игру
problem-save-it-as-csv-utf-8-or-as-a-workbook = сохраните его как CSV UTF-8 или как книгу
problem-the-file-is-utf-8-but-this-line-is-not = файл в UTF-8, а эта строка нет; наберите её заново и { $advice }
problem-the-files-encoding-is-not-known-advice = кодировка файла неизвестна; { $advice }
problem-the-file-may-be-in-one-or-in-other-advice = файл может быть в кодировке { $one } или { $other }; { $advice }
problem-the-file-is-cut-off-or-is-not-text-advice = файл обрезан или не является текстом; { $advice }
problem-a-quotation-mark-is-unclosed-or-misplaced-inside-a-quoted = кавычка не закрыта или стоит не на месте; внутри ячейки в кавычках пишите её дважды ("")

## Workbooks

problem-the-workbook-is-damaged-or-is-not-from-excel-or = книга повреждена или создана не в Excel и не в LibreOffice; сохраните её как .xlsx или .ods
problem-the-workbook-is-in-the-old-xls-format-or-locked = книга в старом формате .xls или защищена паролем; сохраните её как .xlsx или .ods
problem-the-cells-formula-gives-an-error = формула в ячейке даёт ошибку
problem-the-cells-formula-has-no-stored-result-open-the-workbook = у формулы нет сохранённого результата; откройте книгу и сохраните её снова
problem-the-spreadsheet-made-the-date-date-of-this-cell-format = редактор таблиц превратил ячейку в дату { $date }; задайте ей текстовый формат и наберите заново
problem-the-sheet-title-goes-past-the-limit-of-rows-rows = лист «{ $title }» выходит за предел строк ({ $rows }) или столбцов ({ $columns })
problem-a-cell-is-longer-than-the-limit-of-limit-characters = в одной из ячеек знаков больше допустимого ({ $limit })
problem-the-workbook-has-more-than-the-limit-of-limit-sheets = листов в книге больше допустимого ({ $limit })
problem-the-workbook-has-more-than-the-limit-of-limit-filled = заполненных ячеек больше допустимого ({ $limit })
problem-the-workbook-has-more-than-the-limit-of-limit-merged = объединённых ячеек больше допустимого ({ $limit })

## Rows and columns

problem-the-row-has-more-cells-than-the-header-put-a = в строке больше ячеек, чем в заголовке; текст с запятой возьмите в кавычки
problem-the-row-is-shorter-than-the-header-is-it-cut = строка короче заголовка; не обрезана ли она?
problem-the-file-has-a-header-and-no-rows = в файле есть заголовок, но нет строк
problem-the-rows-are-not-a-list-of-objects = строки не являются списком объектов
problem-the-game-has-no-such-column-and-ignores-it = в игре нет такого столбца, и он не используется
problem-the-column-is-taken-for-your-own-notes-and-is = столбец принят за ваши собственные заметки и не используется: { $why }
problem-this-looks-like-a-row-of-totals-delete-it = похоже на строку итогов; удалите её
problem-name-is-already-the-id-of-row-first = id «{ $name }» уже есть в строке { $first }
problem-id-is-already-use = «{ $id }» — это уже { $use }
problem-a-word-of-the-rules = термин правил
problem-an-id-in-file = id в файле { $file }
problem-other-has-the-id-id-too-and-its-name-is = id «{ $id }» есть и в { $other }, и показано будет название оттуда
problem-there-is-no-header-row-with-a-column-id = нет строки заголовков со столбцом «id»
problem-the-column-name-holds-a-value-of-the-wrong-type = в столбце «{ $name }» значение не того типа
problem-two-columns-have-this-name = так называются два столбца
problem-the-column-is-missing-is-close-meant-to-be-name = столбца нет; может быть, «{ $close }» — это «{ $name }»?
problem-the-column-name-is-not-known-advice = столбец «{ $name }» неизвестен; { $advice }
problem-the-column-is-missing = столбца нет
problem-the-column-is-missing-and-is-read-as-empty = столбца нет, и он считается пустым
problem-the-rows-come-to-more-than-the-limit-of-limit = копий в сумме больше допустимого ({ $limit })

## Cells

problem-choose-from-choices = выберите из: { $choices }
problem-did-you-mean-name = может быть, «{ $name }»?
problem-advice-meaning = { $advice } ({ $meaning })
problem-there-is-nothing-to-choose-from = выбирать не из чего
problem-the-cell-needs-a-text-in-at-least-one-language = в ячейке нужен текст хотя бы на одном языке
problem-the-cell-is-longer-than-the-limit-of-limit-characters = знаков в ячейке больше допустимого ({ $limit })
problem-the-cell-is-empty-and-needs-a-value = ячейка пуста, а в ней нужно значение
problem-text-is-not-known-advice = значение «{ $text }» неизвестно; { $advice }
problem-name-is-not-known-advice = имя «{ $name }» неизвестно; { $advice }
problem-text-is-not-a-whole-number = «{ $text }» — не целое число
problem-the-cell-holds-the-unprintable-character-code-retype-it = в ячейке непечатаемый знак { $code }; наберите её заново
problem-the-cell-holds-the-spreadsheet-error-text = в ячейке ошибка { $text }
problem-text-may-be-thousands-or-a-decimal-write-it-with = «{ $text }» может быть и { $thousands }, и дробью; запишите число одними цифрами
problem-text-is-neither-yes-nor-no = «{ $text }» — ни да, ни нет
problem-text-is-not-an-id-use-up-to-limit-letters = «{ $text }» не годится как id: нужны буквы, цифры и дефисы без пробелов, не больше { $limit } знаков
problem-number-is-not-between-low-and-high = { $number } не входит в диапазон от { $low } до { $high }
problem-number-is-not-one-of-choices = { $number } нет среди значений { $choices }

## Abilities

problem-at-word-reason = у слова «{ $word }»: { $reason }
problem-fault-the-nearest-sentence-is-sentence-which-would-print-text = { $fault }. Ближайшая фраза — «{ $sentence }», по-английски на карте будет «{ $text }»
problem-the-line-stops-after-it-and-could-go-on-with = строка обрывается, а дальше может идти { $shown }
problem-it-cannot-stand-at-the-start-where-there-could-be = не может стоять в начале; там возможно { $shown }
problem-it-cannot-stand-after-before-where-there-could-be-shown = не может стоять после «{ $before }»; там возможно { $shown }
problem-the-line-should-end-after-before = строка должна кончаться после «{ $before }»
problem-a-line-on-place-can-only-have-no-timing = такая карта действует при розыгрыше, поэтому строка не может начинаться с указания момента
problem-a-line-on-place-can-only-have-allowed = на такой карте строка может начинаться только с { $words }{ $bare ->
    [yes] { " " }или сразу с действия
   *[no] { "" }
}
problem-a-cell-may-have-n-lines = строк в ячейке может быть не больше { $n }
problem-a-line-may-have-n-words-and-marks-and-this = слов и знаков в строке может быть не больше { $n }, а здесь уже больше
problem-a-number-may-be-at-most-n = число не может быть больше { $n }
problem-content-may-have-n-different-abilities = разных способностей может быть не больше { $n }
problem-a-line-may-count-things-n-times = подсчётов в строке может быть не больше { $n }
problem-steps-may-be-nested-n-deep = глубина вложенных действий — не больше { $n }
problem-from-1-to-n-things-can-be-selected = выбрать можно от 1 до { $n } объектов
problem-the-ranges-must-rise-from-1-to-n = диапазоны должны идти по возрастанию, от 1 до { $n }
problem-it-is-not-sure-to-be-a-sort = это не обязательно «{ $sort }»
problem-no-player-has-been-named-before-it = до этого не назван ни один игрок
problem-nothing-of-this-kind-has-been-named-before-it = до этого не названо ничего подобного
problem-nothing-has-been-counted-before-it = до этого ничего не подсчитывалось
problem-this-kind-of-card-is-never-in-play = такая карта никогда не остаётся в игре
problem-what-always-holds-cannot-depend-on-a-roll = постоянный эффект не может зависеть от броска
problem-a-cost-is-named-twice-add-the-two-together = одна и та же цена указана дважды; сложите их
problem-you-cannot-do-this-to-yourself-or-to-what-is = этого нельзя сделать с собой или со своим
problem-this-is-so-of-every-number-or-of-none = это верно для любого числа или ни для какого
problem-whoever-does-this-uses-only-what-is-their-own-so = тот, кто это делает, пользуется только своим; напишите «{ $word }»
problem-this-line-cannot-be-read-either-mend-those-above-it = эту строку тоже не удаётся прочесть; исправьте предыдущие, чтобы узнать причину
problem-with-0-it-would-do-nothing = с нулём ничего не произойдёт
problem-only-one-thing-is-first-in-an-order = первым по порядку бывает только один
problem-nothing-is-chosen-here-so-say-a-or-each = здесь ничего не выбирают; напишите «a» или «each»
problem-nothing-is-chosen-here-so-say-each = здесь ничего не выбирают; напишите «each»
problem-nothing-in-the-content-matches = в содержимом нет ничего подходящего
problem-this-can-never-be-so = такого не бывает
problem-once-this-has-happened-other-never-holds = когда это уже произошло, «{ $other }» никогда не выполняется
problem-this-and-other-rule-each-other-out = это и «{ $other }» исключают друг друга
problem-this-happens-only-between-two-players-and-both-of-these = это бывает только между двумя игроками, а здесь обе стороны принадлежат одному
problem-this-card-makes-no-use-of-the-column-so-it = эта карта не использует столбец, так что он ничего не меняет
problem-not-everyone-knows-this-so-what-came-of-it-would = это известно не всем, и результат выдал бы тайну
problem-the-row-has-both-one-and-other-leave-one-of = в строке есть и «{ $one }», и «{ $other }»; оставьте одно пустым

## Pictures

problem-no-picture-called-name-came-with-the-spreadsheet-advice = вместе с таблицей нет картинки «{ $name }»: { $advice }
problem-choose-it-together-with-the-spreadsheet = выберите её вместе с таблицей
problem-put-it-beside-the-spreadsheet-in-a-folder-folder-there = положите её рядом с таблицей, в папку «{ $folder }» там же или по указанному пути
problem-advice-hint = { $advice }; { $hint }
problem-the-picture-is-neither-a-drawing-of-the-game-nor = это не рисунок из игры и не данные PNG, JPEG или WebP
problem-the-picture-is-not-the-kind-data-that-it-claims = картинка помечена как { $kind }, но это не так
problem-the-picture-has-more-than-the-limit-of-limit-pixels = пикселей в картинке больше допустимого ({ $limit })
problem-an-svg-file-can-hold-scripts-so-it-cannot-be = в SVG могут быть скрипты, поэтому он не годится; сохраните его как PNG
problem-the-game-has-no-drawing-called-name-hint = в игре нет рисунка «{ $name }»; { $hint }
problem-the-picture-is-damaged-or-is-not-a-png-jpeg = картинка повреждена или это не PNG, JPEG и не WebP
problem-first-and-cell-are-read-as-one-picture-if-they = «{ $first }» и «{ $cell }» читаются как одна картинка; если их две, назовите их по-разному
problem-a-suffix-file-cannot-be-a-picture-save-it-as = файл { $suffix } не годится; сохраните его как PNG, JPEG или WebP
problem-name-may-be-either-spell-it-exactly = под «{ $name }» подходит несколько файлов ({ $choices }); напишите имя точно

## Settings

problem-setting-cannot-be-value-choose-a-whole-number-from-low = «{ $setting }» не может быть { $value }. Выберите целое число от { $low } до { $high }.
problem-setting-cannot-be-value-choose-choices = «{ $setting }» не может быть { $value }. Выберите вариант из списка.
problem-there-is-no-edition-name-the-editions-of-game-are = Издания { $name } нет. Издания игры { $game }: { $editions }.
problem-the-edition-edition-cannot-have-players-players-choose-choices = Это издание не рассчитано на такое число игроков ({ $players }). Выберите из: { $choices }.

## Saved games

problem-this-is-not-a-saved-game-which-is-a-json = Это не сохранённая партия: у неё расширение .json. Карты загружают при создании стола.
problem-the-list-of-players-is-spoilt-without-the-field-table = Список игроков повреждён. Без поля «table» партия откроется.
problem-this-file-holds-a-game-but-no-playtesters-answers = В этом файле есть партия, но нет ответов тестировщиков.
problem-these-answers-are-about-another-game-game = Эти ответы относятся к другой игре, { $game }.
problem-the-answer-name-cannot-be-value = Ответ «{ $name }» не может быть таким: { $value }.
problem-the-record-has-format-version-and-this-kibitz-reads-format = У записи формат { $version }, а этот Kibitz читает формат { $format }.
problem-the-records-checksum-does-not-match-it-was-edited-or = Контрольная сумма не сходится: запись изменена или обрезана.
problem-the-seed-value-is-not-32-hex-digits = Зерно { $value } — не 32 шестнадцатеричные цифры.
problem-a-record-is-a-json-object-not-value = Запись должна быть объектом JSON, а не { $value }.
problem-the-record-has-no-name-it-is-cut-off-or = В записи нет поля «{ $name }»: она обрезана или это не запись Kibitz.
problem-the-record-has-count-steps-and-the-limit-is-limit = Шагов в записи { $count }, а допустимо { $limit }.
problem-the-record-is-larger-than-limit-mb = Запись больше { $limit } МБ.
problem-the-record-is-nested-too-deeply = В записи слишком глубокая вложенность.
problem-the-records-name-cannot-be-value = Поле «{ $name }» в записи не может быть { $value }.
problem-the-record-is-cut-off-or-is-not-json-why = Запись обрезана или это не JSON.
problem-step-number-of-the-record-is-illegal-why = Шаг { $number } в записи нарушает правила.
problem-the-record-cannot-be-set-up-error = Партию из записи не удаётся подготовить: { $error }

## Printing

problem-card-the-text-was-shrunk-to-size-pt-shorten-it = { $card }: текст уменьшен до { $size } пт; сократите его
problem-the-text-does-not-fit-however-small-it-is-made = текст не помещается даже самым мелким шрифтом: { $names }
problem-this-content-prints-nothing-that-the-games-own-does-not = ничто из того, что идёт в печать, не изменилось
problem-there-are-no-cards-to-make-pictures-of = нет карт, из которых можно сделать картинки
