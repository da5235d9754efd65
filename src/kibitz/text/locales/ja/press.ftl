# Print-and-play.

press-contents = 内容物（{ $players }人用）
press-dice = ほかに{ $sides }面ダイスを{ $count }個用意してください。
press-settings = 変更した設定
press-how = 作り方
press-scale = 「用紙に合わせる」ではなく実際のサイズで印刷します。下の線が50 mmになれば正しいサイズです。
press-duplex = 長辺とじで両面印刷すると、カードの表と裏がそろいます。
press-one-side = 片面で印刷し、不要なカードと一緒にスリーブに入れます。
press-cut = トンボと輪郭線に沿って切ります。カードは63 × 88 mmです。
press-join = ボードは、各ページの下にある行と列の順に並べて貼り合わせます。
press-tile = { $title }：{ $row }行{ $column }列
press-back = カードの裏
press-backs = 裏面
press-blank = この面は白紙です
