## Why the library refuses a call.

library-unknown-id = “{ $id }” is none of { $ids }
library-closed-cell = row { $row }, column { $column } is a given, or is off the board
library-no-digit = { $digit } is not a digit of a { $size }×{ $size } grid
