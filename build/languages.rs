//! Writes what the programs and the site need of the catalogues.

use std::path::Path;
use std::{env, fs};

use serde_json::{Map, Value, json};

use crate::catalogue;
use crate::folder::listing;
use crate::translation::Translation;

const LOCALES: &str = "static/locales";

fn write(name: &str, text: String) {
    let target = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(name);
    fs::write(target, text).expect("OUT_DIR can be written");
}

pub fn compile() {
    println!("cargo::rerun-if-changed={LOCALES}");
    let english = catalogue::read(&Path::new(LOCALES).join("en"));
    // start.js speaks before any program runs, so its messages have no functions.
    let is_for_script = |id: &str| id.starts_with("start-") || id == "language-direction";
    write("messages.rs", english.iter().filter(|it| !is_for_script(it.0)).map(catalogue::function).collect());

    let folders = listing(Path::new(LOCALES)).into_iter().filter(|it| it.is_dir());
    let mut all: Vec<Translation> = folders.map(|folder| Translation::read(&folder, &english)).collect();
    let names: Vec<_> = all.iter().map(|it| (&it.tag, it.words("language-name").unwrap_or(&it.tag))).collect();
    let faults: Vec<&String> = all.iter().flat_map(|it| &it.faults).collect();
    for fault in faults.iter().take(20) {
        println!("cargo::warning={fault}");
    }
    let mut source =
        format!("/// Each tag, with the language's own name.\npub const LANGUAGES: &[(&str, &str)] = &{names:?};\n");
    source += &format!("#[cfg(test)]\npub const FAULTS: &[&str] = &{faults:?};\n");
    source += "#[cfg(any(feature = \"cli\", test))]\nconst COMPILED: &[(&str, &str)] = &[\n";

    all.push(Translation::pseudo(&english));
    let mut for_site = Map::new();
    for translation in &all {
        let (tag, entries) =
            (&translation.tag, if translation.tag == "en" { Vec::new() } else { translation.entries(&english) });
        write(&format!("{tag}.words"), entries.iter().map(|it| it.1.as_str()).collect());
        source += &format!("({tag:?}, include_str!(\"{tag}.words\")),\n");
        let words = |id: &String| Some((id.clone(), Value::from(translation.words(id)?)));
        let start: Map<_, _> = english.keys().filter(|id| is_for_script(id)).filter_map(words).collect();
        for_site.insert(tag.clone(), json!({ "start": start, "entries": entries }));
    }
    write("languages.rs", source + "];\n");
    write("languages.json", Value::from(for_site).to_string());
}
