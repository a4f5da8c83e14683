//! A JSON value that keeps its keys in order, and is much less code in the worker than `serde_json::Value`.

use std::fmt;
use std::sync::Arc;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::long_json::Members;
use crate::model::message::{Message, msg};

/// The line, from 1, at which JSON is broken, and the cause.
pub type Broken = (usize, Message);

#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Integer(i64),
    Fraction(f64),
    Text(Arc<str>),
    List(Arc<[Value]>),
    /// Only `into_items` sees what this holds.
    LongList(Box<Members>),
    Object(Arc<[(String, Value)]>),
}

impl Value {
    /// `serde_json` limits the nesting.
    pub fn parse(text: &str) -> Result<Self, Broken> {
        serde_json::from_str(text).map_err(describe)
    }

    /// The value of a key, or null.
    pub fn get(&self, key: &str) -> &Self {
        self.entries().iter().find(|(own, _)| own == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn entries(&self) -> &[(String, Self)] {
        if let Self::Object(entries) = self { entries } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn into_items(self) -> Box<dyn Iterator<Item = Result<Self, Message>> + Send> {
        match self {
            Self::LongList(members) => members,
            _ => Box::new((0..self.items().len()).map(move |at| Ok(self.items()[at].clone()))),
        }
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// A whole number, bare or in quotes.
    pub fn number(&self) -> Option<usize> {
        match self {
            Self::Integer(number) => usize::try_from(*number).ok(),
            _ => self.text().trim().parse().ok(),
        }
    }

    /// Any number, bare or in quotes.
    pub fn decimal(&self) -> Option<f64> {
        match *self {
            Self::Integer(number) => Some(number as f64),
            Self::Fraction(number) => Some(number),
            _ => serde_json::from_str(self.text()).ok(),
        }
    }

    /// Text, or a whole number as text.
    pub fn written(&self) -> String {
        if let Self::Integer(number) = self { number.to_string() } else { self.text().into() }
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(items.into_iter().collect())
    }

    pub fn object(entries: impl IntoIterator<Item = (&'static str, Self)>) -> Self {
        Self::Object(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    /// Whether it says nothing: null, false, or empty.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Bool(true) | Self::Integer(_) | Self::Fraction(_) | Self::LongList(_) => false,
            _ => self.text().is_empty() && self.items().is_empty() && self.entries().is_empty(),
        }
    }
}

pub fn describe(error: serde_json::Error) -> Broken {
    // `serde_json` tells most causes apart only in its own words.
    let described = error.to_string();
    let cause = match described.split(" at line").next().unwrap_or_default() {
        "recursion limit exceeded" => msg::import_json_too_deep(),
        _ if error.is_eof() => msg::import_json_too_short(),
        cause => Message::verbatim(cause),
    };
    (error.line().max(1), msg::import_json_broken(error.column(), cause))
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl serde::Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null | Self::LongList(_) => serializer.serialize_unit(),
            Self::Bool(is_so) => serializer.serialize_bool(*is_so),
            Self::Integer(number) => serializer.serialize_i64(*number),
            Self::Fraction(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items.iter()),
            Self::Object(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Integer(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(Value::Integer(value.try_into().unwrap_or(i64::MAX)))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(if value as i64 as f64 == value { Value::Integer(value as i64) } else { Value::Fraction(value) })
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(Value::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = access.next_entry::<Value, Value>()? {
            entries.push((key.text().to_owned(), value));
        }
        Ok(Value::Object(entries.into()))
    }
}
