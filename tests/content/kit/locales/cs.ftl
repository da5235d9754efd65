title = Sada
title = Souprava
name-brno = Štatl
cards = { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[other] { $count } karet
    }
broken = { $count
