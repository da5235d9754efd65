# Print-and-play.

press-contents = Obsah hry · počet hráčů: { $players }
press-dice = Budete potřebovat také { $sides }stěnné kostky: { $count } ks.
press-settings = Změněná nastavení
press-how = Jak hru vyrobit
press-scale = Tiskněte ve skutečné velikosti, bez přizpůsobení stránce. Tato čára má měřit 50 mm.
press-duplex = Tiskněte oboustranně s otáčením po delší straně: každá karta tak dostane svůj rub.
press-one-side = Tiskněte jednostranně. Každou kartu vložte do obalu před nepotřebnou hrací kartu.
press-cut = Řežte od značky ke značce a podél obrysů. Karty měří 63 × 88 mm.
press-join = Díly plánu slepte hranami k sobě podle řady a sloupce, které jsou pod nimi.
press-tile = { $title }: řada { $row }, sloupec { $column }
press-back = Rub karty
press-backs = Ruby
press-blank = Tato strana zůstává prázdná
