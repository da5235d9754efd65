# The table's page, whatever the game.

table-players = Игроки
table-you = вы
table-bot = Бот: { $level }
table-away = не в сети
table-resigned = вне игры
table-stand-in = играет бот
table-spectators = Зрителей: { $count }
table-round = Раунд { $number }

## The prompt

table-prompt = Что делать
table-your-turn = ● Ваш ход · { $game }
table-undo = Отменить
table-hint = Подсказка
table-hint-later = а затем: { $steps }
table-hint-is = Сильный бот выбрал бы, начиная с лучшего:
table-the-rule = Правило
table-rule = Правило { $id }
table-rulebook = Правила
table-at-this-table = За этим столом вместо сказанного в правиле действует:
table-whole-rulebook = Открыть все правила
table-confirm = Вы уверены?
table-confirm-yes = Всё равно сделать
table-confirm-no = Назад
table-tap-again = Коснитесь ещё раз, чтобы выбрать.
table-pass-ahead = Спасовать заранее
table-passed-ahead = Вы спасуете
table-watching = Вы зритель
table-take-back = Вернуться в игру
table-offline = Связь потеряна. Подключаемся заново…

## One screen for several players

table-hand-over = Передайте экран. Ходит { $who }
table-look-away = Остальные, отвернитесь: дальше будут секреты.
table-i-am = Я — { $who }
table-read-first = { $who }, прежде чем передать экран, посмотрите, что открыл ваш ход.
table-put-down = Скрыть мои карты
table-anyone-reacts = Кто-нибудь отвечает?
table-no-one = Никто

## The log and chat

table-log = Журнал
table-whole-log = Вся партия
table-since-my-turn = С моего прошлого хода
table-back-to-the-game = Вернуться к игре
table-looking-back = Просмотр раунда { $number }
table-private = Это известно не всем
table-chat = Чат
table-say = Напишите что-нибудь
table-send = Отправить

## Parts of a table

table-close = Закрыть
table-put-aside = Свернуть и посмотреть на стол
table-card = Карта
table-board = Игровое поле
table-zoom-in = Приблизить
table-zoom-out = Отдалить
table-die = Кубик: { $value }
table-more = Больше: { $what }
table-fewer = Меньше: { $what }
table-guide = Обучение
table-got-it = Понятно
table-guide-off = Я знаю правила

## The menu

table-menu = Меню
table-sound = Звук
table-events = Показывать события по порядку
table-pace = Скорость ботов
table-pace-normal = Обычная
table-pace-fast = Быстрая
table-pace-instant = Мгновенная
table-react = Возможность ответить
table-react-always = Спрашивать всегда
table-react-targeted = Только когда цель — я
table-react-not-until-my-turn = Пас до моего хода
table-ask-always = Когда выбора нет
table-ask-always-false = Отвечать за меня
table-ask-always-true = Спрашивать, чтобы пауза меня не выдала
table-language = Язык
table-home = Все игры
table-give-to-bot = Отдать боту место: { $who }
table-resign = Сдаться
table-resign-warning =
    { $others ->
        [1] Если вы сдадитесь, победит соперник.
       *[other] Если вы сдадитесь, за вас доиграет бот, но победить он не сможет.
    }
table-keep-playing = Играть дальше
table-keys = Клавиши: Tab или стрелки — переход, Enter — выбор, Esc — отмена, Z — увеличить карту, U — отменить ход, H — подсказка, R — правило.

## The end

table-you-win = Вы победили!
table-score = Счёт: { $score }
table-payoff = Итог: { $payoff }
table-winner = Победа
table-rounds = Сыграно раундов: { $count }
table-result = Итог
table-rematch = Реванш
table-join-rematch = Перейти к реваншу
table-review = Разобрать партию
table-download = Скачать
table-step = Шаг { $at } из { $length }
table-first = В начало
table-previous = Назад
table-next = Вперёд
table-last = В конец
table-seen-by = Чьими глазами
table-spectator = Зритель
table-all-cards = Открыть все карты
table-play-on = Играть с этого места
