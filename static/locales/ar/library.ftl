library-unknown-id = «{ $id }» ليس من { $ids }
library-closed-cell = خلية الصف { $row }، العمود { $column } معطاة، أو خارج اللوحة
library-no-digit = { $digit } ليس من أرقام شبكة { $size }×{ $size }
