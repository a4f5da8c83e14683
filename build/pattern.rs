//! Compiles one Fluent pattern into the form that `src/model/message/code.rs` describes.

use fluent_syntax::ast::{CallArguments, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::code::{CAPITAL, ELSE, END, FIRST_SLOT, FORM, LINE_BREAK, SELECT, THEN, is_control};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// An error is a clause.
type Outcome = Result<(), String>;

#[derive(Default)]
pub struct Slot {
    pub name: String,
    /// Those that a selector chooses among by it, other than numbers and plural categories.
    pub keys: Vec<String>,
    pub is_shown: bool,
    pub is_used: bool,
}

#[derive(Default)]
pub struct Compiled {
    pub code: String,
    /// In order of first appearance.
    pub slots: Vec<Slot>,
    /// The forms that it asks of its slots, and those that it can take itself.
    pub forms_asked: Vec<String>,
    pub forms_given: Vec<String>,
}

impl Compiled {
    /// A translation starts from the English slots, so that it numbers them alike.
    pub fn new(pattern: &Pattern<&str>, slots: &[Slot]) -> Result<Self, String> {
        let slots = slots.iter().map(|slot| Slot { name: slot.name.clone(), ..Slot::default() }).collect();
        let mut compiled = Self { slots, ..Self::default() };
        compiled.add_pattern(pattern)?;
        Ok(compiled)
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) -> Outcome {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => self.add_text(value),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add_inline(inline),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                self.add_selector(selector, variants)
            }
        })
    }

    fn add_inline(&mut self, expression: &InlineExpression<&str>) -> Outcome {
        use InlineExpression::{FunctionReference, StringLiteral, VariableReference};
        match expression {
            StringLiteral { value } => return self.add_text(&unescape_unicode_to_string(value)),
            VariableReference { id } => self.add_slot(id.name)?.is_shown = true,
            FunctionReference { id, arguments: CallArguments { positional, .. } } => match (id.name, &positional[..]) {
                ("CAPITAL", [inner]) => {
                    self.code.push(CAPITAL.into());
                    self.add_inline(inner)?;
                }
                ("FORM", [slot @ VariableReference { .. }, StringLiteral { value }]) => {
                    self.code.push(FORM.into());
                    self.forms_asked.push(value.to_string());
                    self.add_text(value)?;
                    self.add_inline(slot)?;
                }
                _ => return Err("the only functions are CAPITAL($slot) and FORM($slot, \"name\")".into()),
            },
            _ => return Err("only strings, slots, functions and selectors may stand in braces".into()),
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) -> Outcome {
        self.code += text;
        let is_stray = |byte| is_control(byte) && byte != LINE_BREAK;
        if text.bytes().any(is_stray) { Err("it holds a control character".into()) } else { Ok(()) }
    }

    fn add_slot(&mut self, name: &str) -> Result<&mut Slot, String> {
        let at = self.slots.iter().position(|slot| slot.name == name).unwrap_or(self.slots.len());
        if at == self.slots.len() {
            self.slots.push(Slot { name: name.into(), ..Slot::default() });
        }
        let byte = Some(FIRST_SLOT + at as u8).filter(|&byte| is_control(byte)).ok_or("it has too many slots")?;
        self.code.push(byte.into());
        self.slots[at].is_used = true;
        Ok(&mut self.slots[at])
    }

    fn add_selector(&mut self, selector: &InlineExpression<&str>, variants: &[Variant<&str>]) -> Outcome {
        let words = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } if !PLURAL_CATEGORIES.contains(&name) => Some(name.to_owned()),
            _ => None,
        });
        self.code.push(SELECT.into());
        match selector {
            InlineExpression::VariableReference { id } => self.add_slot(id.name)?.keys.extend(words),
            InlineExpression::FunctionReference { id, .. } if id.name == "FORM" => {
                self.code.push(FORM.into());
                self.forms_given.extend(words);
            }
            _ => return Err("a selector chooses by a slot, or by FORM()".into()),
        }
        let (last, others) =
            variants.split_last().filter(|it| it.0.default).ok_or("its default variant must come last")?;
        for variant in others {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
            if key == "other" {
                return Err("[other] must be the default".into());
            }
            self.code += key;
            self.add_variant(variant, ELSE)?;
        }
        self.add_variant(last, END)
    }

    fn add_variant(&mut self, variant: &Variant<&str>, closing: u8) -> Outcome {
        self.code.push(THEN.into());
        self.add_pattern(&variant.value)?;
        self.code.push(closing.into());
        Ok(())
    }
}
