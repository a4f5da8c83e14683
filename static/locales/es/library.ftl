library-unknown-id = «{ $id }» no es ninguno de estos: { $ids }
library-closed-cell = la fila { $row }, columna { $column } es un dato o está fuera del tablero
library-no-digit = { $digit } no es un número de una cuadrícula de { $size }×{ $size }
