## Úvod

site-headline = Přisedněte si
site-pitch = Stolní hry, které zůstaly nedopsané, si teď zahrajete celé: proti botům, u jedné obrazovky nebo s přáteli přes odkaz. Bez registrace.
site-navigation = Web
site-footer = Pravidla vymysleli jejich autoři. Karty a kresby jsou naše.
site-api = JSON API
site-player-range =
    { $counts ->
        [1] Počet hráčů: { $low }
       *[other] Počet hráčů: { $low }–{ $high }
    }
site-quick-start = Hrát proti botům
site-set-up = Připravit stůl
site-guided = Hra s průvodcem
site-rules = Pravidla
site-contents = Obsah
site-no-rulebook = Tato hra zatím nemá pravidla.
site-go-on = Rozehrané partie
site-way-friends = Na večer i na týden
    .text = Pošlete odkaz nebo ukažte QR kód. Každý tah se ukládá a každý vidí stůl ve svém jazyce.
site-way-bots = Boti, kteří nepodvádějí
    .text = Vidí jen to, co by na jejich místě viděl člověk. Řekněte si o radu, nebo je nechte hrát za sebe.
site-way-designers = Vlastní karty
    .text = Upravte kartu v tabulce, nahrajte ji při přípravě stolu a výsledek si vytiskněte.

## Moje partie

site-my-games = Moje partie
site-no-games = V tomto prohlížeči zatím žádné partie nejsou.
site-state-your-turn = Jste na tahu
site-state-waiting = Čeká se na hráče
site-state-playing = Na tahu je { $who }
site-state-over = Dohráno
site-state-won = Výhra
site-state-lost = Prohra
site-state-stopped = Zastaveno
site-remove = Odebrat
    .done = Stůl už v seznamu není. Odkaz na něj platí dál a vaše místo vám zůstává.
    .undo = Vrátit zpět
site-upload = Otevřít uloženou partii
    .label = Záznam partie
    .help = Soubor stažený na konci partie nebo uložený v terminálu. Můžete ji projít krok za krokem, nebo odkudkoli hrát dál.
    .button = Otevřít

## Příprava

site-new-table = Nový stůl
site-who-plays = Kdo hraje
    .help = U této obrazovky může hrát více lidí: karty každého hráče se před dalším skryjí.
site-players = Počet hráčů
site-seat = Místo { $number }
site-name = Jméno
site-sitter-here = Člověk u této obrazovky
site-sitter-friend = Přítel přes odkaz
site-bot = Bot: { $level }
site-bot-names = Kulík, Střízlík, Čížek, Havran, Stehlík, Drozd, Rorýs, Skřivan
site-scenarios = Scénáře
site-settings = Nastavení
site-ruling-help = Původní pravidla to neřeší; výchozí hodnota je náš výklad.
site-table = Hodiny a karty
site-clock-turn = Čas na tah
    .help = Když čas vyprší, hráč pasuje, a pokud to nejde, zvolí za něj bot.
site-clock-reaction = Čas na reakci
    .help = Jak dlouho lze reagovat na tah jiného hráče.
site-no-clock = Bez hodin
site-content = Vlastní karty
    .help = Sešit nebo soubory CSV, případně s obrázky. Stačí soubory, které se liší. Kopii k úpravám získáte takto:
site-warnings = Tyto soubory použít jde, ale možná ne tak, jak jste zamýšleli:
    .button = Přesto pokračovat
site-file-changed = Soubor se od výběru změnil. Vyberte ho znovu.
site-open-table = Otevřít stůl

## Čekárna

site-waiting-room = Čekárna
site-your-name = Vaše jméno
site-another-name = Další hráč u této obrazovky
site-take-seat = Posadit se
site-sit-here = Sednout si sem
site-open-seat = Volné místo
site-you = Tato obrazovka
site-connected = Online
site-away = Pryč
site-awaited = Zatím tu není
site-add-bot = Přidat bota
site-stand-up = Vstát
site-free-seat = Uvolnit místo
site-starts-when-full = Hra začne, jakmile se obsadí poslední místo.
site-invite = Pozvěte přátele
    .label = Kdo má tento odkaz, může si přisednout nebo se dívat.
site-qr-code = Odkaz jako QR kód
site-copy = Zkopírovat odkaz
site-copied = Zkopírováno
site-local-only = Tento server odpovídá jen na svém počítači. Pro přátele ve vaší síti ho spusťte takto:
site-chat = Chat
    .message = Zpráva
    .send = Odeslat
site-spectator = Divák
site-change-settings = Změnit nastavení
site-save = Uložit

## Sdílení

site-share = Sdílet nebo změnit zařízení
site-watch = Pozvěte diváky
    .label = Kdo má tento odkaz, může se dívat. Skryté karty neuvidí.
site-notify = Upozornit, když jsem na tahu
    .help = Když na vás stůl čeká a nemáte otevřenou jeho stránku, ukáže tento prohlížeč oznámení, jednou za tah. Je v něm jen název hry a platí pro všechny vaše zdejší partie.
    .on = Oznámení jsou v tomto prohlížeči zapnutá.
    .blocked = Tento prohlížeč oznámení z tohoto webu blokuje. Povolte je v nastavení webu a načtěte stránku znovu.
    .unsupported = Tento prohlížeč neumí oznámení z tohoto webu zobrazit. Potřebují adresu začínající https a okno, které není anonymní. Na iPhonu nebo iPadu si web nejprve přidejte na plochu.
    .failed = Oznámení se nepodařilo zapnout.
    .turn-on = Zapnout oznámení
    .turn-off = Vypnout oznámení
site-install = Na ploše telefonu
    .help = V telefonu otevřete nabídku prohlížeče nebo tlačítko sdílení a přidejte si tuto stránku na plochu. Pokud tam některá vaše partie chybí, přeneste své místo soukromým odkazem z nabídky daného stolu.
site-move = Přejít na jiné zařízení
    .help = Soukromý odkaz přenese vaše místo na zařízení, které ho otevře. Platí jednou a odsud se pak budete jen dívat.
    .label = Váš soukromý odkaz. Nikomu ho neukazujte.
    .button = Vytvořit soukromý odkaz: { $name }
site-claim = Hrát na tomto zařízení
    .help = Tento soukromý odkaz sem přenese místo z jiného zařízení.
    .button = Přenést místo sem
site-back-to-table = Zpět ke stolu

## Tisk

site-print = Vytisknout
    .help = PDF se vším, co potřebujete ke hře na skutečném stole: karty, plány, žetony a pravidla.
    .button = Stáhnout PDF
    .patience = Příprava může trvat minutu.
site-print-language = Jazyk
site-print-paper = Papír
site-print-backs = Ruby karet
    .help = Zrcadlově, pro oboustranný tisk.
site-print-bleed = Spadávka
    .help = Barva přesahuje ořezové značky, jak to chtějí tiskárny.
site-print-low-ink = Úsporný tisk
    .help = Bez pozadí, černým textem.
site-event = Náhodná událost
    .help = Hrajete s vytištěnými kartami? Stiskněte tlačítko, kdykoli pravidla žádají událost.
    .button = Vylosovat událost

## Odmítnutí

site-refused = Nepovedlo se
site-back = Zpět
site-unreachable = Server neodpověděl. Vyplněné údaje tu zůstaly, zkuste to znovu.
refused-bad-request = Chyba v údajích: { $why }
refused-no-such-page = Taková stránka neexistuje.
refused-no-such-table = Takový stůl neexistuje. Zkontrolujte odkaz.
refused-no-such-seat = Takové místo neexistuje: místa mají čísla 0 až { $last }.
refused-no-such-bot = Takový bot neexistuje. Na výběr jsou { $levels }.
refused-players = Počet hráčů v této hře je { $low } až { $high }.
refused-unknown-token = Tento token k tomuto stolu nepatří.
refused-foreign-origin = Požadavek přišel z jiného webu.
refused-spectator = To mohou jen hráči u tohoto stolu.
refused-not-host = To může jen hostitel.
refused-not-your-seat = To není vaše místo.
refused-not-your-turn = Nejste na tahu.
refused-stale = Hra mezitím pokročila. Podívejte se znovu a pak zvolte.
refused-illegal = To teď mezi možnostmi není.
refused-no-undo = Už není co vzít zpět.
refused-no-hint = Bot nestihl najít radu.
refused-resigned = Tuto partii jste vzdali.
refused-table-waiting = Hra ještě nezačala.
refused-table-playing = Hra už začala.
refused-table-over = Hra skončila.
refused-table-stopped = Tento stůl zastavila chyba v pravidlech hry. Záznam je uložen pro hlášení chyby.
refused-table-full = Všechna místa jsou obsazená, ale můžete se dívat.
refused-seat-taken = To místo je obsazené.
refused-too-few-seats = Obsazených míst je víc. Nejdřív jedno uvolněte.
refused-not-abandoned = Ten hráč je stále připojen.
refused-dead-link = Tento soukromý odkaz už byl použit nebo nahrazen. Vytvořte nový na zařízení, které místo drží.
refused-partial-link = Tento soukromý odkaz není celý. Zkopírujte ho i s částí za znakem #.
refused-whole-number = „{ $typed }“ není celé číslo.
refused-clock-length = Hodiny lze nastavit od 1 sekundy do 30 dní.
refused-unfinished = Hra ještě neskončila.
refused-nothing-left = V tom okamžiku už hra skončila. Vraťte se o kousek zpět.
refused-not-playable = Za to místo odsud hrát nelze.
refused-unreadable = Tato verze Kibitzu neumí stůl otevřít. Nic se neztratilo a důvod je v protokolu serveru.
refused-database = Databáze je plná, zamčená nebo nedostupná, takže se nic nezměnilo. Zkuste to za chvíli znovu.
refused-name-length = Jméno má 1 až { $limit } znaků.
refused-chat-length = Zpráva má 1 až { $limit } znaků.
refused-control-characters = Text nesmí obsahovat řídicí znaky.
refused-too-large = Velikost přesahuje limit { $kilobytes } kB.
refused-too-deep = Vnoření přesahuje limit { $limit } úrovní.
refused-too-often = Příliš často. Zkuste to znovu za { $seconds } s.
refused-busy = Server je takovou prací právě vytížen, a proto se nic nezměnilo. Zkuste to znovu za { $seconds } s.
refused-too-slow = Trvalo to déle než povolených { $limit } s, a proto to bylo zastaveno.
refused-worker-failed = Server to nedokázal dokončit, možná pro nedostatek paměti. Víc je v jeho protokolu.
refused-no-push = Tento server neumí posílat oznámení: jeho správce nenainstaloval doplněk „push“.
refused-push-service = Tento server neposílá oznámení přes službu tohoto prohlížeče. Správce to může povolit volbou --push-host.
refused-crowded = Stůl přijme nejvýše { $limit } připojení.
refused-cannot-print = PDF se nepodařilo vytvořit.
