# Print-and-play.

press-contents = In the box · players: { $players }
press-dice = You also need { $sides }-sided dice: { $count }.
press-settings = Changed settings
press-how = Making the game
press-scale = Print at actual size, not “fit to page”. This line should be 50 mm long.
press-duplex = Print on both sides, turning over the long edge: each card then has its back.
press-one-side = Print on one side. Put each card in a sleeve, in front of a spare playing card.
press-cut = Cut from crop mark to crop mark, and around the outlines. Cards are 63 × 88 mm.
press-join = Tape the board’s parts edge to edge, by the row and column printed under each.
press-tile = { $title }: row { $row }, column { $column }
press-back = Card back
press-backs = Backs
press-blank = This side stays blank
