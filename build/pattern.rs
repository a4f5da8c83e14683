//! Compiles one Fluent pattern into the form that `src/model/message/code.rs` describes.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::code::{ELSE, END, FIRST_SLOT, LINE_BREAK, SELECT, THEN, is_control};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Slot {
    pub name: String,
    /// Whether a selector chooses by it among keys that are not numbers or plural categories.
    pub is_key: bool,
}

pub struct Compiled {
    pub id: String,
    pub code: String,
    /// In order of first appearance.
    pub slots: Vec<Slot>,
}

impl Compiled {
    pub fn new(id: &str, pattern: &Pattern<&str>) -> Self {
        let mut compiled = Self { id: id.into(), code: String::new(), slots: Vec::new() };
        compiled.add_pattern(pattern);
        compiled
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.add_text(value),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.add_text(&unescape_unicode_to_string(value));
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => self.add_slot(id.name, false),
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                self.add_selector(id.name, variants);
            }
            _ => panic!("{}: only strings, variables and selectors on variables may stand in braces", self.id),
        }
    }

    fn add_text(&mut self, text: &str) {
        let is_stray = |byte| is_control(byte) && byte != LINE_BREAK;
        assert!(!text.bytes().any(is_stray), "{}: the text holds a control character", self.id);
        self.code += text;
    }

    fn add_slot(&mut self, name: &str, is_key: bool) {
        let at = self.slots.iter().position(|slot| slot.name == name).unwrap_or(self.slots.len());
        if at == self.slots.len() {
            self.slots.push(Slot { name: name.into(), is_key });
        }
        self.slots[at].is_key |= is_key;
        let byte = FIRST_SLOT + at as u8;
        assert!(is_control(byte), "{}: there are too many slots", self.id);
        self.code.push(byte.into());
    }

    fn add_selector(&mut self, name: &str, variants: &[Variant<&str>]) {
        let is_word = |variant: &Variant<&str>| match variant.key {
            VariantKey::Identifier { name } => !PLURAL_CATEGORIES.contains(&name),
            VariantKey::NumberLiteral { .. } => false,
        };
        self.code.push(SELECT.into());
        self.add_slot(name, variants.iter().any(is_word));
        let (last, others) = variants.split_last().expect("the parser asks for a variant");
        assert!(last.default, "{}: the default variant must come last", self.id);
        for variant in others {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
            self.code += key;
            self.add_variant(variant, ELSE);
        }
        self.add_variant(last, END);
    }

    fn add_variant(&mut self, variant: &Variant<&str>, closing: u8) {
        self.code.push(THEN.into());
        self.add_pattern(&variant.value);
        self.code.push(closing.into());
    }
}
