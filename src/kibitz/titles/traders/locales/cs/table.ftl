# The table, and the sketch of it in a terminal.

standing = { $money } { $money ->
        [one] mince
        [few] mince
       *[other] mincí
    } · splněno { $fulfilled }
round = { $round }. kolo
set-up = Příprava
contracts-left = v balíčku { $count }
epoch-help =
    { $epoch ->
        [3] Posledním úkolem této epochy hra končí.
       *[other] Další epocha začne dobráním posledního úkolu z tohoto balíčku.
    }
map = Mapa
contracts = Nástěnka úkolů
market = Tržiště
machines = Stroje
tab-fleet = Stroj
actions = Akce
hand = V ruce
money = Peníze
nothing = nic
number = č. { $number }
coins = { $count } { $count ->
        [one] mince
        [few] mince
       *[other] mincí
    }
purse = celkem { $money }, z toho { $coins } v mincích a zbytek ve splněných úkolech

## The map

terrain-land = souš
terrain-desert = poušť
terrain-mountains = hory
terrain-sea = moře
terrain-lake = jezero
terrain-river = řeka
terrain-ocean = hluboký oceán
terrain-ford = brod
terrain-strait = úžina
port = přístav
no-workshop = bez dílny
die-number =
    { $colour ->
        [blue] modrá { $number }
        [red] červená { $number }
       *[none] součet { $number }
    }
city-facts = Výroba: { $makes }, když padne { $number }. Má na skladě: { $stock }.
city-wants = Žádá { $goods }.
route = { $cost } { $cost ->
        [one] krok
        [few] kroky
       *[other] kroků
    }, zbude { $left }
journey-to-city = Vyrazit do města { $city }
journey = Urazit { $cost } { $cost ->
        [one] krok
        [few] kroky
       *[other] kroků
    } na { $bearing ->
        [east] východ
        [south-east] jihovýchod
        [south] jih
        [south-west] jihozápad
        [west] západ
        [north-west] severozápad
        [north] sever
       *[north-east] severovýchod
    }
key = Legenda
key-city = Na stuze města je vlevo jeho číslo (modré hranaté, červené kulaté) a vpravo surovina, kterou vyrábí. Pod stuhou leží zásoby, které smí naložit kdokoli. Červený praporek nahoře ukazuje, co žádají jeho úkoly.
key-crossings = Most značí brod nebo úžinu: chodci po něm přejdou, lodě pod ním proplují. Nejtmavší voda je hluboký oceán.
key-marks = Ukažte nebo klepněte na úkol: plný kruh označí jeho město, čárkované kruhy města, která mají jeho zboží skladem.
key-text = Platí text karty
step-costs = Krok stojí
home-help = Ukažte nebo klepněte na úkol a uvidíte, odkud a kam vézt zboží. Pak vyberte město.

## Machines

whose-machine = { $who }: { $kind_id ->
        [ship] loď
        [airship] vzducholoď
       *[walker] chodec
    } č. { $number }
licence = Pilotní licence
speed-rule = Rychlost je výkon minus hmotnost minus 1 za každou kostičku.
speed-sum = výkon { $power } − hmotnost { $weight } − náklad { $cubes }
speed-cards = karty { $count }
figure-full-speed = Rychlost s nákladem
desert-lost = Poušť opět stojí 2
hold-use = Kostiček na palubě: { $cubes } z { $capacity }.
slots-used = Moduly: { $count } z { $slots }
machine-facts = Rychlost { $speed }, životy { $lives } z { $full_lives }, kapacita { $capacity }. Veze: { $cargo }.
no-machine = Tady bude stát váš stroj, karta vedle karty od přídě po záď.
in-repair = Je v opravě. Jeden tah vynechá a pak se vrátí v plné síle.
under-truce = Právě se vrací z opravy, zatím na něj nelze útočit.
frame-title = Váš první stroj ve městě { $city }
frame-facts = Rychlost { $speed }, kapacita { $capacity }, životy { $lives }. Míst pro moduly: { $slots }.
with-hand = Po montáži modulů z ruky

## Actions

prompt-deliver = Tady můžete doručit: klikněte na rozsvícený úkol.
prompt-plunder = Vrak můžete oloupit.
prompt-load-or-go-on = Naložte, pokračujte v cestě, nebo ukončete tah.
prompt-go-on = Pokračujte v cestě, nebo ukončete tah.
prompt-choose-machine = Vyberte stroj, pak naložte, vyrazte, doručte.
prompt-in-repair =
    { $count ->
        [one] Váš stroj je
       *[other] Vaše stroje jsou
    } v opravě. Teď můžete jen nakupovat a směňovat.
prompt-finished = Už nemáte čím táhnout. Nakupte, směňujte, nebo ukončete tah.
prompt-stuck = Váš stroj je přetížený. Odlehčete ho, nebo ukončete tah.
prompt-no-steps = Dál už nedojedete. Vyřiďte, co potřebujete, a ukončete tah.
steps-left =
    { $count ->
        [one] zbývá 1 krok
        [few] zbývají { $count } kroky
       *[other] zbývá { $count } kroků
    }
speed-after = Rychlost bude { $speed } a { $left ->
        [one] zbude 1 krok
        [few] zbudou { $left } kroky
       *[other] zbude { $left } kroků
    }.
lot = Surovina { $resource }: ve městě { $here }, na palubě { $aboard }
hold-full = není místo
stuck =
    { $cubes ->
        [0] Stroj je příliš těžký a nehne se. Potřebuje větší výkon.
       *[other] Stroj je přetížený a nehne se. Zbavte se části nákladu.
    }
stuck-loaded = Stroj se nehne a právě naložené kostičky vyložit nelze. Vraťte tah, nebo je vyhoďte v nabídce Náklad.
grounded = Kvůli kartě se tento stroj nemůže pohnout.
under-way = Klikněte na rozsvícené pole. Nakládá se ve městech.
out-of-steps = Dál už tento stroj v tomto tahu nedojede.
city-empty = Tady není co naložit.
switch-warning = Použitím tohoto stroje skončí pohyb stroje č. { $number }.
errand-load = Naložit { $goods }.
errand-travel = Urazit { $cost } { $cost ->
        [one] krok
        [few] kroky
       *[other] kroků
    } do města { $city }.
errand-deliver = Doručit a získat { $reward }.
act-attack = Útok
act-fire = Pal!
act-hire = Nábor
act-more = Další…
act-cargo = Náklad
act-trade = Směna
act-build = Postavit stroj
act-next = Pokračovat strojem č. { $number }
act-resume = Zpět k vašemu stroji č. { $number }
hire-help = Nový kapitán řídí další stroj, který poprvé vyrazí v příštím tahu.
hire-help-eager = Nový kapitán řídí další stroj, který může ještě v tomto tahu do dílny nebo na cestu.
act-back = Zpět
cargo-to = Předat stroji č. { $number }
cargo-from = Převzít ze stroje č. { $number }
cargo-dump = Nenávratně vyhodit
captain-with = Kapitán { $kind_id ->
        [ship] s lodí
        [airship] se vzducholodí
       *[walker] s chodcem
    }

why-missing = Ještě musíte naložit { $goods }.
why-too-big = Tento stroj uveze jen { $capacity }.
why-distance = Město je { $cost } { $cost ->
        [one] krok
        [few] kroky
       *[other] kroků
    } daleko.
why-no-way = Do toho města se tento stroj nedostane.
why-dear = Stojí { $price } a vy dáte dohromady jen { $funds }.
why-misfit = nehodí se
why-no-place = není pro něj místo
why-just-loaded = Co stroj právě naložil, smí vyložit, až udělá krok nebo začne nový tah.
why-just-unloaded = Co stroj právě odložil, smí naložit, až udělá krok nebo začne nový tah.
why-just-passed = Právě předané kostičky lze vrátit, až tento stroj udělá krok nebo začne nový tah.
why-no-workshop = Stroj lze přestavět jen ve městě s dílnou.
why-acted = Přestavba zabere celou aktivaci a tento stroj už jednal.
why-hire-in-city = Kapitáni i posádka se najímají ve městě.
why-no-hire = Kapitán stojí { $price } a smíte mít nejvýše { $most }. Člen posádky stojí { $crew } a potřebuje volné lůžko.
why-no-port = { $city } není přístav.
why-captains = Víc kapitánů než { $count } mít nesmíte.
why-no-berth = Na stroji není volné lůžko. Nejdřív namontujte ubikaci.

## Combat

attack-help = Obě strany hodí dvěma kostkami a přičtou svůj bonus. Obránce ztratí tolik životů, o kolik má méně.
against = proti
attack-odds = Šance na poškození { $hit } %, na vyřazení { $wreck } %.
attack-ransom = Majitel je bohatší a za každý život vám zaplatí { $rate }.
attack-no-ransom = Majitel není bohatší než vy, výpalné neplatí.
cue-last-call = Poslední výzva!
cue-missed = Bez škody
cue-wrecked = Vrak!

## Paying

buy-for = Koupit do ruky za { $price }.
pay-title = { $item } za { $price }
once-fitted = Po montáži v dílně
in-place-of = místo modulu { $module }: { $change }
has-room = je pro něj místo
pay-proposed = Navržená platba
pay-rest =
    { $owed ->
        [0] Zaplaceno
       *[other] Zbývá zaplatit { $owed }
    }
pay-change = Nazpět dostanete { $count }.
pay-left = Zůstane vám celkem { $money }.
pay-otherwise = Nebo klikněte na to, čím chcete platit
trade-in-tip = Má hodnotu { $worth }, nazpět se nevrací. Modul opustí hru.
return-tip = Zaplatit jím a vrátit ho dospod balíčku. Epocha tak potrvá o úkol déle.
act-pay = Zaplatit
act-return = …a vrátit

## The workshop

workshop-title = Dílna ve městě { $city }
workshop-tip = Namontujte moduly z ruky, sejměte je nebo změňte typ stroje. Jeho pohyb tím končí.
put-on = Namontovat: { $module }
take-off = Sejmout: { $module }
hand-help = Vaše ruka: kliknutím modul namontujete
hand-empty = V ruce nic nemáte. Moduly se kupují na tržišti.
exchange-help = Moduly se předávají přes ruku. Úpravou dalšího stroje končí i jeho pohyb.
convert-tip = Přestavba je zdarma.
falls-off = Do ruky se navíc vrátí: { $modules }.
in-workshop = Stroj je v dílně. Licence se přepočítá, až ji opustí.
act-convert = Přestavět na { the-machine }
act-fit-all = Namontovat vše
act-confirm = Potvrdit
hazard-immobile = Takový stroj by se nehnul ani prázdný. Potřebuje větší výkon nebo menší hmotnost.
hazard-overloaded = S nákladem, který má na palubě, by se takový stroj nehnul.
hazard-stalls = { $count ->
        [one] Zastavila by ho jediná kostička.
        [few] Zastavily by ho { $count } kostičky.
       *[other] Zastavilo by ho { $count } kostiček.
    }
hazard-cubes-left =
    { $count ->
        [one] Jedna kostička by se už nevešla a zůstala by ve městě.
        [few] { $count } kostičky by se už nevešly a zůstaly by ve městě.
       *[other] { $count } kostiček by se už nevešlo a zůstalo by ve městě.
    }
hazard-crew-left = Část posádky ({ $count }) by neměla lůžko a odešla by.
hazard-loose = Tyto moduly nemají páteř, na které by držely, a vrátily by se do ruky:
why-full = Na stroji není volné místo. Nejdřív některý modul sejměte.
why-no-spine = V této vrstvě už má každá páteř svou kartu. Přidejte páteř, nebo kartu sejměte.
why-just-fitted = Tento modul jste právě namontovali. Vrátíte to tlačítkem Zpět.
why-just-stripped = Tento modul jste právě sejmuli. Vrátíte to tlačítkem Zpět.

## Offers

offer-title = Nabídka výměny
you-give = Dáte
you-get = Dostanete
offer-cargo = S nákladem: váš č. { $mine }, soupeřův č. { $theirs }
offer-add = Kliknutím přidáte
offer-plain = Bez nákladu
offer-no-modules = Žádné moduly v ruce.
offer-give-instead = Raději dát: { $what }
offer-want-instead = Raději žádat: { $what }
offer-items = Modulů a kostiček v nabídce (nejméně jedna položka):
offer-room = Volné místo: u vás { $mine }, u soupeře { $theirs }. Váš náklad se změní o
offers-left = Zbývající nabídky v tomto tahu: { $count }.
offer-machine = Kostičky se týkají vašeho stroje č. { $number }.

## Warnings and countdowns

warning-nothing-bought = Nekoupili jste žádný modul, takže váš stroj vyrazí holý.
warning-unfitted =
    V ruce vám { $count ->
        [one] zůstal modul, který lze
        [few] zůstaly { $count } moduly, které lze
       *[other] zůstalo { $count } modulů, které lze
    } namontovat. Nenamontované moduly nic nedělají.
warning-unchanged = Nic jste nezměnili a pohyb tohoto stroje by tím skončil.
warning-overload = Stroj by byl přetížený a tyto kostičky by v tomto tahu nesměl vrátit.
warning-undelivered = Ve městě { $city } ještě můžete splnit úkol.
warning-unplundered = Vrak ještě můžete oloupit.
idle-withdraws =
    Pokud nikdo nedoručí { $turns ->
        [one] v tomto tahu
       *[other] do { $turns } tahů
    }, první úkol propadne.
idle-ends-game =
    Pokud nikdo nedoručí { $turns ->
        [one] v tomto tahu
       *[other] do { $turns } tahů
    }, hra skončí.
last-round = Poslední bude { $round }. kolo.
