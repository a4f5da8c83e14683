library-unknown-id = «{ $id }» нет среди: { $ids }
library-closed-cell = клетка в строке { $row }, столбце { $column } исходная или лежит вне поля
library-no-digit = { $digit } — не цифра сетки { $size }×{ $size }
