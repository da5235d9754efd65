# Faults in content, settings and records. Each id is the start of the English in the code.

problem = { $place }: { $what }
problem-row = řádek { $at }
problem-line = řádek { $at }
problem-column = sloupec { $at }

## Files

problem-upload = nahrané soubory
problem-content = obsah hry
problem-pictures = obrázky
problem-name-sheet-title = { $name }, list { $title }
problem-what-is-larger-than-the-limit-of-limit-mb = { $what }: velikost přesahuje limit { $limit } MB
problem-the-file = soubor
problem-the-upload = vše nahrané
problem-the-content = obsah
problem-their-total = všechny dohromady
problem-the-picture = obrázek
problem-the-stored-picture = uložený obrázek
problem-the-workbook = sešit
problem-the-unpacked-workbook = rozbalený sešit
problem-this-is-a-workbook-with-the-name-of-a-text = je to sešit pojmenovaný jako textový soubor; dejte mu příponu .xlsx nebo .ods
problem-none-of-the-games-files-is-here-it-has-choices = není tu žádný ze souborů hry, jimiž jsou { $choices }
problem-this-sheet-is-a-text-keep-all-of-its-lines = tento list je text: všechny jeho řádky nechte v jednom sloupci
problem-the-file-is-not-utf-8-and-was-read-as = soubor není v UTF-8 a byl přečten jako { $guessed }
problem-the-file-has-more-than-the-limit-of-limit-lines = soubor má více řádků, než je limit ({ $limit })
problem-the-file-has-more-than-the-limit-of-limit-rows = soubor má více řádků, než je limit ({ $limit })
problem-the-file-has-more-than-the-limit-of-limit-columns = soubor má více sloupců, než je limit ({ $limit })
problem-it-is-ignored-as-label-stands-for-file = nepoužije se, protože místo { $file } se čte { $label }
problem-the-sheet-is-hidden-and-is-ignored = list je skrytý a nepoužije se
problem-it-is-not-read-as-named-as-it-has-no = nečte se jako { $named }, protože nemá záhlaví se sloupcem „id“
problem-the-game-has-no-such-file-advice = hra takový soubor nemá; { $advice }
problem-there-are-more-than-the-limit-of-limit-files = souborů je více, než je limit ({ $limit })
problem-label-stands-for-file-too-keep-one-of-them = místo { $file } se čte i { $label }; nechte jen jeden z nich
problem-it-is-read-as-file-in-place-of-the-games = čte se jako { $file } místo souboru hry; pokud jím není, dejte ho pryč
problem-there-is-no-such-file-or-folder = takový soubor ani složka neexistuje
problem-the-file-cannot-be-read-strerror = soubor nelze přečíst
problem-it-cannot-be-read-strerror = nelze přečíst
problem-two-files-are-called-name = dva soubory se jmenují „{ $name }“
problem-it-is-based-on-the-edition-edition-and-is-played = vychází z vydání { $edition }, ale hraje se podle vydání { $other }
problem-is-this-another-games-content-it-has-theirs-and-id = není to obsah jiné hry? Obsahuje { $theirs }, ale tato hra má { $ours }
problem-the-content-is-not-an-object-of-files = obsah není seznam souborů
problem-the-content-is-not-json = obsah není JSON
problem-the-file-is-missing = soubor chybí
problem-the-file-is-not-a-text = soubor není text
problem-the-file-is-empty = soubor je prázdný
problem-the-game-cannot-be-built-from-it-fault = hru z něj nelze sestavit
problem-save-it-as-csv-utf-8-or-as-a-workbook = uložte ho jako CSV UTF-8 nebo jako sešit
problem-the-file-is-utf-8-but-this-line-is-not = soubor je v UTF-8, ale tento řádek ne; přepište řádek a { $advice }
problem-the-files-encoding-is-not-known-advice = kódování souboru není známo; { $advice }
problem-the-file-may-be-in-one-or-in-other-advice = soubor může být v kódování { $one } i { $other }; { $advice }
problem-the-file-is-cut-off-or-is-not-text-advice = soubor není celý nebo to není text; { $advice }
problem-a-quotation-mark-is-unclosed-or-misplaced-inside-a-quoted = uvozovky nejsou uzavřené nebo jsou na špatném místě; uvnitř buňky v uvozovkách je pište dvakrát ("")

## Workbooks

problem-the-workbook-is-damaged-or-is-not-from-excel-or = sešit je poškozený nebo není z Excelu ani LibreOffice; uložte ho jako .xlsx nebo .ods
problem-the-workbook-is-in-the-old-xls-format-or-locked = sešit je ve starém formátu .xls nebo zamčený heslem; uložte ho jako .xlsx nebo .ods
problem-the-cells-formula-gives-an-error = vzorec v buňce dává chybu
problem-the-cells-formula-has-no-stored-result-open-the-workbook = vzorec v buňce nemá uložený výsledek; sešit otevřete a znovu uložte
problem-the-spreadsheet-made-the-date-date-of-this-cell-format = tabulkový program z buňky udělal datum { $date }; nastavte jí formát textu a napište ji znovu
problem-the-sheet-title-goes-past-the-limit-of-rows-rows = list „{ $title }“ přesahuje limit řádků ({ $rows }) nebo sloupců ({ $columns })
problem-a-cell-is-longer-than-the-limit-of-limit-characters = některá buňka má více znaků, než je limit ({ $limit })
problem-the-workbook-has-more-than-the-limit-of-limit-sheets = sešit má více listů, než je limit ({ $limit })
problem-the-workbook-has-more-than-the-limit-of-limit-filled = sešit má více vyplněných buněk, než je limit ({ $limit })
problem-the-workbook-has-more-than-the-limit-of-limit-merged = sešit má více sloučených buněk, než je limit ({ $limit })

## Rows and columns

problem-the-row-has-more-cells-than-the-header-put-a = řádek má více buněk než záhlaví; text s čárkou dejte do uvozovek
problem-the-row-is-shorter-than-the-header-is-it-cut = řádek je kratší než záhlaví; není useknutý?
problem-the-file-has-a-header-and-no-rows = soubor má záhlaví, ale žádné řádky
problem-the-rows-are-not-a-list-of-objects = řádky nejsou seznam objektů
problem-the-game-has-no-such-column-and-ignores-it = hra takový sloupec nemá a nepoužije ho
problem-the-column-is-taken-for-your-own-notes-and-is = sloupec se bere jako vaše vlastní poznámky a nepoužije se: { $why }
problem-this-looks-like-a-row-of-totals-delete-it = vypadá to jako řádek se součty; smažte ho
problem-name-is-already-the-id-of-row-first = id „{ $name }“ už má řádek { $first }
problem-id-is-already-use = „{ $id }“ už je { $use }
problem-a-word-of-the-rules = výraz z pravidel
problem-an-id-in-file = id v souboru { $file }
problem-other-has-the-id-id-too-and-its-name-is = id „{ $id }“ je i v souboru { $other } a zobrazí se název odtamtud
problem-there-is-no-header-row-with-a-column-id = chybí záhlaví se sloupcem „id“
problem-the-column-name-holds-a-value-of-the-wrong-type = sloupec „{ $name }“ obsahuje hodnotu nesprávného typu
problem-two-columns-have-this-name = tento název mají dva sloupce
problem-the-column-is-missing-is-close-meant-to-be-name = sloupec chybí; nemá být „{ $close }“ spíš „{ $name }“?
problem-the-column-name-is-not-known-advice = sloupec „{ $name }“ hra nezná; { $advice }
problem-the-column-is-missing = sloupec chybí
problem-the-column-is-missing-and-is-read-as-empty = sloupec chybí a bere se jako prázdný
problem-the-rows-come-to-more-than-the-limit-of-limit = řádky dávají dohromady více kopií, než je limit ({ $limit })

## Cells

problem-choose-from-choices = vyberte z možností { $choices }
problem-did-you-mean-name = nemá to být „{ $name }“?
problem-advice-meaning = { $advice } ({ $meaning })
problem-there-is-nothing-to-choose-from = není z čeho vybírat
problem-the-cell-needs-a-text-in-at-least-one-language = buňka potřebuje text aspoň v jednom jazyce
problem-the-cell-is-longer-than-the-limit-of-limit-characters = buňka má více znaků, než je limit ({ $limit })
problem-the-cell-is-empty-and-needs-a-value = buňka je prázdná, ale potřebuje hodnotu
problem-text-is-not-known-advice = „{ $text }“ hra nezná; { $advice }
problem-name-is-not-known-advice = „{ $name }“ hra nezná; { $advice }
problem-text-is-not-a-whole-number = „{ $text }“ není celé číslo
problem-the-cell-holds-the-unprintable-character-code-retype-it = buňka obsahuje netisknutelný znak { $code }; napište ji znovu
problem-the-cell-holds-the-spreadsheet-error-text = buňka obsahuje chybu { $text }
problem-text-may-be-thousands-or-a-decimal-write-it-with = „{ $text }“ může být { $thousands } i desetinné číslo; napište ho jen číslicemi
problem-text-is-neither-yes-nor-no = „{ $text }“ není ano ani ne
problem-text-is-not-an-id-use-up-to-limit-letters = „{ $text }“ není id: použijte písmena, číslice a spojovníky bez mezer, nejvýše { $limit } znaků
problem-number-is-not-between-low-and-high = { $number } není v rozmezí od { $low } do { $high }
problem-number-is-not-one-of-choices = { $number } není mezi možnostmi { $choices }

## Abilities

problem-at-word-reason = u „{ $word }“: { $reason }
problem-fault-the-nearest-sentence-is-sentence-which-would-print-text = { $fault }. Nejbližší věta je „{ $sentence }“ a anglicky by se vytiskla jako „{ $text }“
problem-the-line-stops-after-it-and-could-go-on-with = řádek tu končí, ale má pokračovat něčím z tohoto: { $shown }
problem-it-cannot-stand-at-the-start-where-there-could-be = nemůže stát na začátku; tam patří { $shown }
problem-it-cannot-stand-after-before-where-there-could-be-shown = nemůže stát za „{ $before }“; tam patří { $shown }
problem-the-line-should-end-after-before = řádek má skončit za „{ $before }“
problem-a-line-on-place-can-only-have-no-timing = karta tohoto druhu působí při zahrání, takže řádek nesmí začínat časovým určením
problem-a-line-on-place-can-only-have-allowed = na kartě tohoto druhu může řádek začínat jen na { $words }{ $bare ->
    [yes] { " " }nebo rovnou krokem
   *[no] { "" }
}
problem-a-cell-may-have-n-lines = nejvyšší počet řádků v buňce je { $n }
problem-a-line-may-have-n-words-and-marks-and-this = nejvyšší počet slov a znamének na řádku je { $n } a tady je překročen
problem-a-number-may-be-at-most-n = číslo může být nejvýš { $n }
problem-content-may-have-n-different-abilities = nejvyšší počet různých schopností je { $n }
problem-a-line-may-count-things-n-times = na jednom řádku lze něco počítat nejvýš { $n }krát
problem-steps-may-be-nested-n-deep = kroky lze vnořit nejvýš do hloubky { $n }
problem-from-1-to-n-things-can-be-selected = vybrat lze 1 až { $n } věcí
problem-the-ranges-must-rise-from-1-to-n = rozsahy musí stoupat od 1 do { $n }
problem-it-is-not-sure-to-be-a-sort = nemusí to být „{ $sort }“
problem-no-player-has-been-named-before-it = předtím nebyl jmenován žádný hráč
problem-nothing-of-this-kind-has-been-named-before-it = předtím nebylo jmenováno nic takového
problem-nothing-has-been-counted-before-it = předtím se nic nepočítalo
problem-this-kind-of-card-is-never-in-play = karta tohoto druhu nikdy nezůstává ve hře
problem-what-always-holds-cannot-depend-on-a-roll = trvalý účinek nemůže záviset na hodu
problem-a-cost-is-named-twice-add-the-two-together = stejná cena je uvedena dvakrát; sečtěte je
problem-you-cannot-do-this-to-yourself-or-to-what-is = tohle nelze udělat sobě ani ničemu svému
problem-this-is-so-of-every-number-or-of-none = to platí pro každé číslo, nebo pro žádné
problem-whoever-does-this-uses-only-what-is-their-own-so = kdo to dělá, používá jen to své; napište „{ $word }“
problem-this-line-cannot-be-read-either-mend-those-above-it = ani tento řádek nelze přečíst; důvod se ukáže, až opravíte předchozí
problem-with-0-it-would-do-nothing = s nulou by se nic nestalo
problem-only-one-thing-is-first-in-an-order = první v pořadí je jen jedna věc
problem-nothing-is-chosen-here-so-say-a-or-each = tady se nic nevybírá; napište „a“ nebo „each“
problem-nothing-is-chosen-here-so-say-each = tady se nic nevybírá; napište „each“
problem-nothing-in-the-content-matches = v obsahu nic takového není
problem-this-can-never-be-so = tohle nemůže nikdy nastat
problem-once-this-has-happened-other-never-holds = jakmile se to stane, „{ $other }“ nikdy neplatí
problem-this-and-other-rule-each-other-out = tohle se vylučuje s „{ $other }“
problem-this-happens-only-between-two-players-and-both-of-these = tohle se děje jen mezi dvěma hráči, a zde obě strany patří jednomu
problem-this-card-makes-no-use-of-the-column-so-it = tato karta sloupec nevyužívá, takže se nic nemění
problem-not-everyone-knows-this-so-what-came-of-it-would = to nevědí všichni, takže výsledek by prozradil tajemství
problem-the-row-has-both-one-and-other-leave-one-of = řádek má „{ $one }“ i „{ $other }“; jedno nechte prázdné

## Pictures

problem-no-picture-called-name-came-with-the-spreadsheet-advice = s tabulkou nepřišel žádný obrázek „{ $name }“: { $advice }
problem-choose-it-together-with-the-spreadsheet = vyberte ho spolu s tabulkou
problem-put-it-beside-the-spreadsheet-in-a-folder-folder-there = dejte ho vedle tabulky, do tamní složky „{ $folder }“ nebo na uvedenou cestu
problem-advice-hint = { $advice }; { $hint }
problem-the-picture-is-neither-a-drawing-of-the-game-nor = obrázek není ani kresba ze hry, ani data PNG, JPEG či WebP
problem-the-picture-is-not-the-kind-data-that-it-claims = obrázek není ve formátu { $kind }, který uvádí
problem-the-picture-has-more-than-the-limit-of-limit-pixels = obrázek má více pixelů, než je limit ({ $limit })
problem-an-svg-file-can-hold-scripts-so-it-cannot-be = soubor SVG může obsahovat skripty, a proto nemůže být obrázkem; uložte ho jako PNG
problem-the-game-has-no-drawing-called-name-hint = hra nemá kresbu „{ $name }“; { $hint }
problem-the-picture-is-damaged-or-is-not-a-png-jpeg = obrázek je poškozený nebo to není PNG, JPEG ani WebP
problem-first-and-cell-are-read-as-one-picture-if-they = „{ $first }“ a „{ $cell }“ se čtou jako jeden obrázek; jsou-li dva, pojmenujte je různě
problem-a-suffix-file-cannot-be-a-picture-save-it-as = soubor { $suffix } nemůže být obrázkem; uložte ho jako PNG, JPEG nebo WebP
problem-name-may-be-either-spell-it-exactly = „{ $name }“ odpovídá více souborům ({ $choices }); napište název přesně

## Settings

problem-setting-cannot-be-value-choose-a-whole-number-from-low = „{ $setting }“ nemůže být { $value }. Zvolte celé číslo od { $low } do { $high }.
problem-setting-cannot-be-value-choose-choices = „{ $setting }“ nemůže být { $value }. Vyberte z nabídky.
problem-there-is-no-edition-name-the-editions-of-game-are = Vydání { $name } neexistuje. Hra { $game } má tato vydání: { $editions }.
problem-the-edition-edition-cannot-have-players-players-choose-choices = Toto vydání nelze hrát v počtu { $players }. Možné počty hráčů: { $choices }.

## Saved games

problem-this-is-not-a-saved-game-which-is-a-json = Toto není uložená hra, ta má příponu .json. Karty se nahrávají při přípravě stolu.
problem-the-list-of-players-is-spoilt-without-the-field-table = Seznam hráčů je poškozený. Bez pole „table“ se hra otevře.
problem-this-file-holds-a-game-but-no-playtesters-answers = Soubor obsahuje hru, ale žádné odpovědi testerů.
problem-these-answers-are-about-another-game-game = Tyto odpovědi se týkají jiné hry, { $game }.
problem-the-answer-name-cannot-be-value = Odpověď „{ $name }“ nemůže být { $value }.
problem-the-record-has-format-version-and-this-kibitz-reads-format = Záznam má formát { $version }, ale tento Kibitz čte formát { $format }.
problem-the-records-checksum-does-not-match-it-was-edited-or = Kontrolní součet záznamu nesouhlasí: záznam byl upraven nebo není celý.
problem-the-seed-value-is-not-32-hex-digits = Semínko { $value } není 32 šestnáctkových číslic.
problem-a-record-is-a-json-object-not-value = Záznam má být objekt JSON, ne { $value }.
problem-the-record-has-no-name-it-is-cut-off-or = V záznamu chybí „{ $name }“: není celý, nebo to není záznam Kibitzu.
problem-the-record-has-count-steps-and-the-limit-is-limit = Záznam má více kroků ({ $count }), než je limit ({ $limit }).
problem-the-record-is-larger-than-limit-mb = Záznam je větší než { $limit } MB.
problem-the-record-is-nested-too-deeply = Záznam je vnořený příliš hluboko.
problem-the-records-name-cannot-be-value = Pole „{ $name }“ v záznamu nemůže být { $value }.
problem-the-record-is-cut-off-or-is-not-json-why = Záznam není celý nebo to není JSON.
problem-step-number-of-the-record-is-illegal-why = Krok { $number } v záznamu odporuje pravidlům.
problem-the-record-cannot-be-set-up-error = Hru ze záznamu nelze připravit: { $error }

## Printing

problem-card-the-text-was-shrunk-to-size-pt-shorten-it = { $card }: text byl zmenšen na { $size } b.; zkraťte ho
problem-the-text-does-not-fit-however-small-it-is-made = text se nevejde ani nejmenším písmem: { $names }
problem-this-content-prints-nothing-that-the-games-own-does-not = nic z toho, co se tiskne, se nezměnilo
problem-there-are-no-cards-to-make-pictures-of = nejsou tu žádné karty, ze kterých by šly udělat obrázky
