# `kibitz play` and `kibitz replay`. The commands that a player types stay in English.

terminal-round = Kolo { $round }
terminal-bot = Bot { $number }
terminal-welcome = U této klávesnice: { $who }. Napište číslo možnosti, nebo ? pro nápovědu.
terminal-hide = Klávesou Enter skryjete své karty.
terminal-hand-over = Klávesnici si bere { $who }. Pak stiskněte Enter.
terminal-anyone = Reaguje někdo? Napište své číslo hráče, nebo stiskněte Enter, pokud nikdo.
terminal-which = Kterou z nich? Napište její číslo.
terminal-unknown = Napište číslo od 1 do { $last }, nebo ? pro nápovědu.
terminal-no-card = Žádná karta se tak nejmenuje. Napište: card NÁZEV
terminal-no-rule = Takové pravidlo neexistuje.
terminal-hint = Silný bot by zvolil { $number }: { $option }
terminal-no-undo = Nelze vzít zpět hod, nově spatřenou kartu ani volbu jiného hráče.
terminal-exists = tento soubor už existuje
terminal-saved = Uloženo. Znovu otevřete příkazem:
terminal-help =
    Možnost zvolte jejím číslem nebo několika jejími slovy. Můžete také napsat:
      board        znovu ukázat stůl a možnosti
      card NAME    přečíst kartu
      rule [ID]    přečíst pravidlo k této otázce, nebo jiné
      hint         zjistit, co by udělal silný bot
      undo         vzít zpět poslední volbu
      save [FILE]  uložit hru
      resign       vzdát hru
      quit         uložit a odejít
