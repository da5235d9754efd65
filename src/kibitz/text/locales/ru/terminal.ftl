# `kibitz play` and `kibitz replay`. The commands that a player types stay in English.

terminal-round = Раунд { $round }
terminal-bot = Бот { $number }
terminal-welcome = За этой клавиатурой: { $who }. Введите номер варианта или ? для справки.
terminal-hide = Нажмите Enter, чтобы скрыть свои карты.
terminal-hand-over = Клавиатуру берёт { $who }. Затем нажмите Enter.
terminal-anyone = Кто-нибудь отвечает? Введите свой номер игрока или нажмите Enter, если никто.
terminal-which = Какой из них? Введите номер.
terminal-unknown = Введите число от 1 до { $last } или ? для справки.
terminal-no-card = Карты с таким названием нет. Введите: card НАЗВАНИЕ
terminal-no-rule = Такого правила нет.
terminal-hint = Сильный бот выбрал бы { $number }: { $option }
terminal-no-undo = Нельзя отменить бросок, увиденную карту или выбор другого игрока.
terminal-exists = такой файл уже есть
terminal-saved = Сохранено. Открыть снова:
terminal-help =
    Выберите вариант по номеру или по нескольким его словам. Ещё можно ввести:
      board        снова показать стол и варианты
      card NAME    прочитать карту
      rule [ID]    прочитать правило к этому вопросу или любое другое
      hint         узнать, как сыграл бы сильный бот
      undo         отменить свой последний выбор
      save [FILE]  сохранить партию
      resign       сдаться
      quit         сохранить и выйти
