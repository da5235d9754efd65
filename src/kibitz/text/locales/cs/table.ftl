# The table's page, whatever the game.

table-players = Hráči
table-you = vy
table-bot = Bot: { $level }
table-away = mimo hru
table-resigned = vzdáno
table-stand-in = zaskakuje bot
table-spectators = Diváci: { $count }
table-round = Kolo { $number }

## The prompt

table-prompt = Co dělat
table-your-turn = ● Jste na tahu · { $game }
table-undo = Zpět
table-hint = Rada
table-hint-later = a potom: { $steps }
table-hint-is = Silný bot by zvolil, od nejlepšího:
table-the-rule = Pravidlo
table-rule = Pravidlo { $id }
table-rulebook = Pravidla
table-at-this-table = U tohoto stolu platí místo znění pravidla:
table-whole-rulebook = Otevřít celá pravidla
table-confirm = Opravdu?
table-confirm-yes = Přesto provést
table-confirm-no = Zpět
table-tap-again = Dalším klepnutím potvrdíte.
table-pass-ahead = Pasovat předem
table-passed-ahead = Budete pasovat
table-watching = Sledujete hru
table-take-back = Vrátit se do hry
table-offline = Spojení se přerušilo. Obnovujeme ho…

## One screen for several players

table-hand-over = Předejte obrazovku. Hraje { $who }
table-look-away = Ostatní se nedívají: další stránka je tajná.
table-i-am = Jsem { $who }
table-read-first = { $who }: než předáte obrazovku, prohlédněte si, co váš tah odhalil.
table-put-down = Skrýt mé karty
table-anyone-reacts = Reaguje někdo?
table-no-one = Nikdo

## The log and chat

table-log = Průběh hry
table-whole-log = Celá partie
table-since-my-turn = Od mého posledního tahu
table-back-to-the-game = Zpět do hry
table-looking-back = Ohlédnutí za { $number }. kolem
table-private = Tohle nevědí všichni
table-chat = Chat
table-say = Napište zprávu
table-send = Odeslat

## Parts of a table

table-close = Zavřít
table-put-aside = Odložit a podívat se na stůl
table-card = Karta
table-board = Herní plán
table-zoom-in = Přiblížit
table-zoom-out = Oddálit
table-die = Kostka: { $value }
table-more = Přidat: { $what }
table-fewer = Ubrat: { $what }
table-guide = Průvodce první hrou
table-got-it = Rozumím
table-guide-off = Hru už znám

## The menu

table-menu = Nabídka
table-sound = Zvuk
table-events = Přehrávat události postupně
table-pace = Tempo botů
table-pace-normal = Klidné
table-pace-fast = Rychlé
table-pace-instant = Okamžité
table-react = Možnost reagovat
table-react-always = Ptát se vždy
table-react-targeted = Jen když jsem cílem
table-react-not-until-my-turn = Pasovat až do mého tahu
table-ask-always = Když mám jedinou možnost
table-ask-always-false = Odpovědět za mě
table-ask-always-true = Zeptat se, ať pauza nic neprozradí
table-language = Jazyk
table-home = Všechny hry
table-give-to-bot = Předat botovi místo: { $who }
table-resign = Vzdát hru
table-resign-warning =
    { $others ->
        [1] Když hru vzdáte, vyhraje soupeř.
       *[other] Když hru vzdáte, dohraje ji za vás bot, ale vyhrát nemůže.
    }
table-keep-playing = Hrát dál
table-keys = Klávesy: Tab nebo šipky přesouvají, Enter volí, Esc ruší, Z zvětší kartu, U vrátí tah, H poradí, R ukáže pravidlo.

## The end

table-you-win = Vyhráváte!
table-score = Skóre: { $score }
table-payoff = Bilance: { $payoff }
table-winner = Vítězství
table-rounds = Odehraná kola: { $count }
table-result = Výsledek
table-rematch = Odveta
table-join-rematch = Přidat se k odvetě
table-review = Projít si partii
table-download = Stáhnout
table-step = Krok { $at } z { $length }
table-first = Na začátek
table-previous = Zpět
table-next = Vpřed
table-last = Na konec
table-seen-by = Čí pohled
table-spectator = Divák
table-all-cards = Ukázat všechny karty
table-play-on = Hrát dál odtud
