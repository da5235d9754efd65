# A guided first game shows each of these once, when its prompt or event first comes up.

guide-start = Města platí za kostičky a po třech epochách vyhrává nejbohatší hráč. Každý úkol na nástěnce uvádí město, žádané kostičky a odměnu. Ukažte nebo klepněte na některý a na mapě uvidíte, kde zboží leží a kam má dorazit.
guide-home = Vedle jména města je jeho číslo a surovina, kterou vyrábí. Pod ním leží zásoby a červený praporek nahoře říká, co město žádá. Dobrý domov vyrábí něco, co se poptává nedaleko.
guide-frame = Loď uveze nejvíc, ale jen mezi přístavy. Chodec dojde i do vnitrozemí. Vzducholoď doletí všude, jen se do ní málo vejde. Typ stroje můžete později v kterékoli dílně zdarma změnit.
guide-outfit = Rychlost je výkon minus hmotnost a každá kostička váží 1. Přikupte výkon i kapacitu; když na modul ukážete nebo klepnete, uvidíte, co by vám přinesl. Ušetřené mince se na konci počítají.
guide-workshop = Kliknutím na modul v ruce ho namontujete, kliknutím na modul na stroji ho sejmete. Hlídejte si rychlost s plným nákladem. Potvrzením se stroji doplní životy a jeho pohyb v tomto tahu končí.
guide-action = Kostičky naložíte tlačítky +1. Pak klikněte na rozsvícené pole a stroj tam dojede. Když se rozsvítí úkol, jediné kliknutí na něj zařídí vše: nakládku, cestu i doručení.
guide-pay = Splněné úkoly slouží jako bankovky a vrací se z nich nazpět. Modul z ruky má hodnotu části své ceny. Přijměte navrženou platbu, nebo si sestavte vlastní.
guide-answer = Dokud nabídku nepřijmete, nic se nemění. Získané moduly jdou do ruky.
guide-plunder = Vrak smíte oloupit jednou. Kořist vás zatíží jako každý jiný náklad.
guide-rolled = Každý tah začíná hodem a města, jejichž čísla padla, vyrobí kostičky. Patří tomu, kdo je naloží první.
guide-delivered = Úkol získá ten, kdo doručí první. Sledujte proto, co vezou soupeři: každý stroj má pod mapou svou záložku. Za výdělek můžete ve svém tahu koupit na tržišti moduly a ve městě je v dílně namontovat.
guide-moved = Stroj má v tahu tolik kroků, kolik činí jeho rychlost. Ve městě smí zastavit, naložit či doručit a pak jet dál. Co stojí který terén, ukazuje Legenda.
guide-happened = Mezi úkoly jsou zamíchány události. Okamžitě změní zásoby některého města.
guide-epoch-began = Nová epocha přináší větší zakázky, vyšší odměny a silnější moduly. Ty jsou ale těžké, takže s kapacitou kupujte i výkon. V kterémkoli městě si můžete najmout dalšího kapitána.
guide-attacked = Ozbrojený stroj smí během pohybu jednou zaútočit. Obě strany hodí dvěma kostkami a přičtou svůj bonus; o kolik má obránce méně, tolik ztratí životů.
guide-ransomed = Bohatší hráč platí útočníkovi za každý ztracený život, v každé epoše víc. Děly se náskok dohání, pancířem se drží.
guide-wrecked = Stroj bez životů lze oloupit a příští tah stráví v opravě. Pak se vrátí v plné síle a ještě jeden tah je v bezpečí.
guide-made-efficient = Některé úkoly své město natrvalo vylepší. Vydělají na tom všichni, nejvíc ten, kdo je poblíž.
guide-offered = Tlačítkem Směna můžete ve svém tahu komukoli nabídnout výměnu modulů a peněz. Stojí-li vaše stroje na stejném poli, také nákladu.
guide-recruited = Každý kapitán řídí jeden stroj. Stroji táhnete postupně, v libovolném pořadí: vyberete je jejich záložkou.
guide-expired = Když tři kola nikdo nic nedoručí, nejstarší úkol se vymění, aby se hra nezastavila.
