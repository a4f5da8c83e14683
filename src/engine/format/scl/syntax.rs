//! SudokuPad's shortened JSON: bare keys, some of them abbreviated, single quotes, and gaps for empty objects.

use crate::engine::format::MAX_DEPTH;
use crate::engine::format::value::Value;

const KEYS: [(&str, &str); 22] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("te", "text"),
    ("fs", "fontSize"),
    ("th", "thickness"),
    ("hl", "headLength"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("cs", "cellSize"),
    ("d2", "d"),
];

/// Plain JSON is read too. An error is the number of characters that could be read.
pub fn parse(text: &str) -> Result<Value, usize> {
    let mut reader = Reader(text);
    let value = reader.value(0).filter(|_| reader.0.trim().is_empty());
    value.ok_or_else(|| text[..text.len() - reader.0.len()].chars().count())
}

/// What is still to be read.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn takes(&mut self, symbol: char) -> bool {
        self.0 = self.0.trim_start();
        self.0.strip_prefix(symbol).map(|rest| self.0 = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        (depth < MAX_DEPTH).then_some(())?;
        if self.takes('[') {
            let items = self.members(']', &mut |reader| match reader.0.trim_start().starts_with([',', ']']) {
                true => Some(Value::Null),
                false => reader.value(depth + 1),
            });
            return Some(Value::List(items?.into()));
        }
        if self.takes('{') {
            let entries = self.members('}', &mut |reader| {
                let key = reader.quoted().or_else(|| Some(reader.bare()?.into()))?;
                let key = KEYS.iter().find(|short| short.0 == key).map_or(key, |short| short.1.into());
                reader.takes(':').then_some(())?;
                Some((key, reader.value(depth + 1)?))
            });
            return Some(Value::Object(entries?.into()));
        }
        if let Some(text) = self.quoted() {
            return Some(text.as_str().into());
        }
        Some(match self.bare()? {
            "t" | "true" => Value::Bool(true),
            "f" | "false" => Value::Bool(false),
            "null" | "undefined" => Value::Null,
            // Six figures may be a colour, and a number is read from text as well.
            word => word.into(),
        })
    }

    fn members<T>(&mut self, end: char, member: &mut dyn FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut members = Vec::new();
        if self.takes(end) {
            return Some(members);
        }
        loop {
            members.push(member(self)?);
            if !self.takes(',') {
                return self.takes(end).then_some(members);
            }
        }
    }

    fn bare(&mut self) -> Option<&'a str> {
        let (word, rest) = self.0.split_at(self.0.find([',', ':', '[', ']', '{', '}'])?);
        self.0 = rest;
        Some(word.trim()).filter(|word| !word.is_empty())
    }

    /// Its escapes are those of JSON, and one for the single quote.
    fn quoted(&mut self) -> Option<String> {
        let quote = ['\'', '"'].into_iter().find(|&quote| self.takes(quote))?;
        let (mut symbols, mut json) = (self.0.chars(), String::from('"'));
        loop {
            match symbols.next()? {
                end if end == quote => break,
                '\\' => match symbols.next()? {
                    '\'' => json.push('\''),
                    escaped => json.extend(['\\', escaped]),
                },
                plain if plain == '"' || plain < ' ' => json += &format!("\\u{:04x}", u32::from(plain)),
                plain => json.push(plain),
            }
        }
        self.0 = symbols.as_str();
        Some(Value::parse(&(json + "\"")).ok()?.text().into())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_short_form_is_read() {
        let value = parse(r#"{ce:[[,,],[{v:7,given:t}]],l:[{c:000555,th:1.5}],"x":'it\'s "so"\n\u00e9'}"#).unwrap();
        let rows = value.get("cells").items();
        assert_eq!((rows[0].items().len(), rows[1].items()[0].get("value").number()), (3, Some(7)));
        let line = &value.get("lines").items()[0];
        assert_eq!((line.get("color").text(), line.get("thickness").decimal()), ("000555", Some(1.5)));
        assert_eq!(value.get("x").text(), "it's \"so\"\né");
        assert_eq!(parse("{ce:[1 2").err(), Some(5));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn no_text_is_a_panic(text in r#"[\[\]{},:'"\\vé1 ]{0,24}"#) {
            prop_assert!(parse(&text).err().is_none_or(|read| read <= text.chars().count()));
        }
    }
}
