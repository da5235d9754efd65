title = Kit
option-pass = Wait
only-english = Hello, { $who }
flag = { $on ->
        [true] on
        [none] unset
       *[false] off
    }
setting-first = Who begins
    .random = Anyone
    .number = Seat { $position }
