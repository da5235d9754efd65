title = Kit
option-pass = Wait
only-english = Hello, { $who }
flag = { $on ->
        [true] on
        [none] unset
       *[false] off
    }
