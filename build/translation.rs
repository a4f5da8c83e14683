//! Compiles a translation, and checks it against the English. A message with a fault is left out, and shows in English.

use std::collections::BTreeSet;
use std::path::Path;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::catalogue::Catalogue;
use crate::code::{END, ENTRY_END, FIRST_SLOT, LINE_BREAK, PLURALS, THEN, is_control, place};
use crate::folder;
use crate::pattern::Compiled;

pub struct Translation {
    pub tag: String,
    /// Each message's id and code.
    pub codes: Vec<(String, String)>,
    pub faults: Vec<String>,
}

/// Whether it takes the arguments that the English does.
fn check(own: &Compiled, english: &Compiled) -> Result<(), String> {
    if let Some(extra) = own.slots.get(english.slots.len()) {
        return Err(format!("the English has no ${}", extra.name));
    }
    for (own, english) in own.slots.iter().zip(&english.slots) {
        let [own_keys, keys] = [own, english].map(|slot| BTreeSet::from_iter(&slot.keys));
        if own_keys != keys {
            return Err(format!("${} must choose among {keys:?}", own.name));
        }
        if english.is_shown && !own.is_used {
            return Err(format!("it lacks ${}", own.name));
        }
    }
    Ok(())
}

impl Translation {
    pub fn read(folder: &Path, english: &Catalogue) -> Self {
        let (mut codes, mut seen) = (Vec::new(), BTreeSet::new());
        let (mut asked, mut given) = (BTreeSet::new(), BTreeSet::new());
        let mut faults = folder::read(folder, |id, pattern| {
            let english = english.get(id).ok_or("the English has no such message")?;
            seen.insert(id.to_owned()).then_some(()).ok_or("it is there twice")?;
            let own = Compiled::new(pattern, &english.slots)?;
            check(&own, english)?;
            asked.extend(own.forms_asked);
            given.extend(own.forms_given);
            // An empty pattern would be taken for a missing one.
            codes.push((id.to_owned(), if own.code.is_empty() { char::from(END).into() } else { own.code }));
            Ok(())
        });
        let place = folder.display();
        faults
            .extend(english.keys().filter(|id| !seen.contains(*id)).map(|id| format!("{place}: {id}: it is missing")));
        faults.extend(asked.difference(&given).map(|form| format!("{place}: no message has the form “{form}”")));
        Self { tag: folder.file_name().unwrap_or_default().to_string_lossy().into(), codes, faults }
    }

    /// English, with marks around each run of words.
    pub fn pseudo(english: &Catalogue) -> Self {
        let marked = |code: &str| {
            let is_break = |it: char| it.is_ascii() && is_control(it as u8) && it as u8 != LINE_BREAK;
            let mark = |run: &str| match run.split_at(run.trim_end_matches(is_break).len()) {
                (words, end) if words.is_empty() || end.as_bytes() == [THEN] => run.to_owned(),
                (words, end) => format!("⟦{words}⟧{end}"),
            };
            code.split_inclusive(is_break).map(mark).collect()
        };
        let codes =
            english.iter().filter(|it| it.0 != "language-direction").map(|(id, it)| (id.clone(), marked(&it.code)));
        Self { tag: "en-XA".into(), codes: codes.collect(), faults: Vec::new() }
    }

    /// The words of a message without slots.
    pub fn words(&self, id: &str) -> Option<&str> {
        let code = &self.codes.iter().find(|it| it.0 == id)?.1;
        Some(code.trim_end_matches(|it: char| it < char::from(FIRST_SLOT)))
    }

    fn plurals(&self) -> String {
        let language = self.tag.split('-').next().and_then(|first| first.parse::<LanguageIdentifier>().ok());
        let rules = language.and_then(|it| PluralRules::create(it, PluralRuleType::CARDINAL).ok());
        let letter = |number: usize| match rules.as_ref().and_then(|rules| rules.select(number).ok()) {
            Some(PluralCategory::ZERO) => 'z',
            Some(PluralCategory::ONE) => 'o',
            Some(PluralCategory::TWO) => 't',
            Some(PluralCategory::FEW) => 'f',
            Some(PluralCategory::MANY) => 'm',
            _ => 'x',
        };
        (0..200).map(letter).collect()
    }

    /// Each entry as a program reads it, after the English that it stands for. That of the plurals is empty.
    pub fn entries<'a>(&self, english: &'a Catalogue) -> Vec<(&'a str, String)> {
        let entry = |id: &str, code: &str| {
            let [high, low, end] = [(place(id) >> 7) as u8, place(id) as u8 & 127, ENTRY_END].map(char::from);
            format!("{high}{low}{code}{end}")
        };
        let messages = self.codes.iter().map(|(id, code)| (english[id].code.as_str(), entry(&english[id].code, code)));
        messages.chain([("", entry(PLURALS, &self.plurals()))]).collect()
    }
}
