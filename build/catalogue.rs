//! Turns the English catalogue into one function for each message.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::Entry;
use fluent_syntax::parser;

use crate::code::END;
use crate::pattern::Compiled;

const FOLDER: &str = "static/locales/en";

pub fn compile() {
    println!("cargo::rerun-if-changed={FOLDER}");
    let listing = fs::read_dir(FOLDER).expect("the catalogue's folder is there");
    let mut files: Vec<PathBuf> = listing.map(|entry| entry.expect("the folder can be listed").path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();

    let (mut source, mut taken) = (String::new(), HashSet::new());
    for mut message in files.iter().flat_map(|file| read(file)) {
        // The code is the id at run time, so two messages that read alike are told apart by a byte that shows nothing.
        while !taken.insert(message.code.clone()) {
            message.code.push(END.into());
        }
        source += &function(&message);
    }
    let target = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("messages.rs");
    fs::write(target, source).expect("OUT_DIR can be written");
}

fn read(file: &Path) -> Vec<Compiled> {
    let text = fs::read_to_string(file).expect("a catalogue is UTF-8").replace("\r\n", "\n");
    let resource = parser::parse_runtime(text.as_str()).unwrap_or_else(|(_, errors)| {
        let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        panic!("{}:{line}: {}", file.display(), errors[0]);
    });
    let compile = |entry: &Entry<&str>| match entry {
        Entry::Message(message) if message.attributes.is_empty() => {
            Compiled::new(message.id.name, message.value.as_ref().expect("the parser asks for a value"))
        }
        _ => panic!("{}: terms and attributes are not supported", file.display()),
    };
    resource.body.iter().map(compile).collect()
}

fn function(Compiled { id, code, slots }: &Compiled) -> String {
    let name = id.replace('-', "_");
    if slots.is_empty() {
        return format!("#[inline(always)]\npub const fn {name}() -> Message {{ Message::plain({code:?}) }}\n");
    }
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for slot in slots {
        let variable = format!("r#{}", slot.name.replace('-', "_"));
        if slot.is_key {
            parameters += &format!("{variable}: impl Into<super::Key>, ");
            arguments += &format!("Argument::Key({variable}.into()), ");
        } else {
            parameters += &format!("{variable}: impl Into<Argument>, ");
            arguments += &format!("{variable}.into(), ");
        }
    }
    format!(
        "#[inline(always)]\npub fn {name}({parameters}) -> Message {{ Message::filled({code:?}, [{arguments}]) }}\n"
    )
}
