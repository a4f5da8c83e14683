//! Telling whoever waits what a long search is trying now.

use std::cell::Cell;

use crate::model::message::Message;

thread_local! {
    static LISTENER: Cell<Option<fn(&str)>> = const { Cell::new(None) };
}

/// Runs `work`, and gives `listener` each report that it makes.
#[cfg(any(feature = "worker", test))]
pub fn reporting_to<T>(listener: Option<fn(&str)>, work: impl FnOnce() -> T) -> T {
    LISTENER.set(listener);
    let result = work();
    LISTENER.set(None);
    result
}

/// The words are made only if someone listens.
pub fn report(words: &dyn Fn() -> Message) {
    if let Some(listener) = LISTENER.get() {
        listener(&words().text());
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::engine::generate::make;
    use crate::engine::logic::advise;
    use crate::model::advice::{Inquiry, Question};
    use crate::model::recipe::Recipe;
    use crate::model::step::{Technique, TechniqueSet};

    thread_local! {
        static HEARD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    }

    #[test]
    fn a_hard_hint_reports_each_search_and_counts_its_suppositions() {
        let position = make(&Recipe { practice: Some(Technique::NestedNet), ..Recipe::new(1) }).unwrap().position;
        let inquiry = Inquiry { question: Question::Hint(Default::default()), techniques: TechniqueSet::ALL };
        reporting_to(Some(|text| HEARD.with_borrow_mut(|heard| heard.push(text.into()))), || {
            advise(&position, &inquiry)
        });
        let heard = HEARD.take();
        assert_eq!(heard[0], "Trying: XY-chain…");
        assert!(heard.iter().any(|text| text == "Nested forcing net: supposition 2…"), "{heard:?}");
        advise(&position, &inquiry);
        assert!(HEARD.take().is_empty());
    }
}
