# `kibitz play` and `kibitz replay`. The commands that a player types stay in English.

terminal-round = Round { $round }
terminal-bot = Bot { $number }
terminal-welcome = At this keyboard: { $who }. Type an option's number, or ? for help.
terminal-hide = Press Enter to hide your cards.
terminal-hand-over = Pass the keyboard to { $who }, then press Enter.
terminal-anyone = Does anyone react? Type your player number, or press Enter for no one.
terminal-which = Which of these? Type its number.
terminal-unknown = Type a number from 1 to { $last }, or ? for help.
terminal-no-card = No card has that name. Type: card NAME
terminal-no-rule = There is no such rule.
terminal-hint = The strong bot would choose { $number }: { $option }
terminal-no-undo = Nothing can be taken back past a roll, a new card or another player's choice.
terminal-exists = this file is already there
terminal-saved = Saved. To open it again:
terminal-help =
    Choose by an option's number, or by a few of its words. You can also type:
      board        show the table and the options again
      card NAME    read a card
      rule [ID]    read the rule behind this question, or another
      hint         see what the strong bot would do
      undo         take back your last choice
      save [FILE]  save the game
      resign       give up
      quit         save and leave
