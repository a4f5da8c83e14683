//! A puzzle's title and author, which a link may carry beside it.

use super::{add, base64};
use crate::model::message::msg;

/// In characters. A link is cut short by many programs, long before a browser would refuse it.
pub const LONGEST_CREDIT: usize = 80;

/// Both are the user's text, and either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    pub title: String,
    pub author: String,
}

impl Credit {
    /// A field that is damaged counts as absent, since the puzzle is whole without it.
    pub fn read(link: &str) -> Self {
        let field = |start| {
            let value = link.split('&').find_map(|field| field.strip_prefix(start))?;
            String::from_utf8(base64::decode(value)?).ok()
        };
        Self { title: field("t=").unwrap_or_default(), author: field("b=").unwrap_or_default() }
    }

    pub fn added_to(&self, mut link: String) -> String {
        add(&mut link, "t", &base64::encode(self.title.as_bytes()));
        add(&mut link, "b", &base64::encode(self.author.as_bytes()));
        link
    }

    /// Both as one line, which is what a game and the file formats keep.
    pub fn into_title(self) -> String {
        if self.author.is_empty() {
            self.title
        } else {
            msg::link_credit(self.title.is_empty(), self.author, self.title).text()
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
