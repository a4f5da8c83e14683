//! A puzzle's title, author and rules text, which a link may carry beside it.

use super::{add, base64};
use crate::model::message::language::in_english;
use crate::model::message::msg;

/// In characters. A link is cut short by many programs, long before a browser would refuse it.
pub const LONGEST_CREDIT: usize = 80;

/// Both are the user's text, and either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    pub title: String,
    pub author: String,
}

/// The setter's text, and what of the puzzle's rules is unknown.
pub struct Remarks {
    pub comment: String,
    pub partial: Option<String>,
}

/// A field that is damaged counts as absent, since the puzzle is whole without it.
fn text_in(link: &str, start: &str) -> Option<String> {
    String::from_utf8(base64::decode(link.split('&').find_map(|field| field.strip_prefix(start))?)?).ok()
}

impl Remarks {
    pub fn read(link: &str) -> Self {
        // However damaged, the field says that the puzzle is partial.
        let partial = link.contains("&q=").then(|| text_in(link, "q=").unwrap_or_default());
        Self { comment: text_in(link, "m=").unwrap_or_default(), partial }
    }

    pub fn added_to(&self, mut link: String) -> String {
        add(&mut link, "q", &base64::encode(self.partial.as_deref().unwrap_or_default().as_bytes()));
        add(&mut link, "m", &base64::encode(self.comment.as_bytes()));
        link
    }
}

impl Credit {
    pub fn read(link: &str) -> Self {
        Self { title: text_in(link, "t=").unwrap_or_default(), author: text_in(link, "b=").unwrap_or_default() }
    }

    pub fn added_to(&self, mut link: String) -> String {
        add(&mut link, "t", &base64::encode(self.title.as_bytes()));
        add(&mut link, "b", &base64::encode(self.author.as_bytes()));
        link
    }

    pub fn left_out_of(link: &str) -> String {
        link.split('&').filter(|field| !matches!(field.get(..2), Some("t=" | "b="))).collect::<Vec<_>>().join("&")
    }

    /// Both as one line, which is what a game and the file formats keep.
    pub fn into_title(self) -> String {
        if self.author.is_empty() {
            self.title
        } else {
            in_english(|| msg::link_credit(self.title.is_empty(), self.author, self.title).text())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_goes_through_a_link() {
        let credit = Credit { title: "A & B=“c”".into(), author: "Zoë".into() };
        let link = credit.added_to("p=1...............".into());
        assert!(crate::model::link::read(&link).is_ok());
        assert_eq!(Credit::read(&link).into_title(), "A & B=“c”, by Zoë");
        assert_eq!(Credit::read("p=1&t=!&b=QQ").into_title(), "By A");
    }
}
