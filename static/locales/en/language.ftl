### The language itself, and what a page says before its program has loaded.

# As its own speakers write it.
language-name = English
# ltr or rtl.
language-direction = ltr
label-language = Language
languages-automatic = As the browser asks
languages-unreviewed = All but English are model-translated, and not yet reviewed by native speakers.
start-title = Ninefold: Sudoku whose hints are proofs

start-loading = Loading…
start-no-wasm = Ninefold needs WebAssembly, which this browser lacks or has switched off. It runs in Chrome 111, Firefox 121, Safari 16.4 or later.
start-too-old = This browser is too old for Ninefold, which needs Chrome 111, Firefox 121, Safari 16.4 or later.
start-failed = Ninefold could not be loaded. Check your connection, and reload the page.
