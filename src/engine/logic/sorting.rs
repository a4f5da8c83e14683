//! Sorting short lists. The standard sort adds several kB to the download for each type that it is used on.

pub fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..items.len() {
        let mut at = end;
        while at > 0 && key(&items[at - 1]) > key(&items[at]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_keep_their_order() {
        let mut items = [(2, 'a'), (1, 'b'), (2, 'c'), (0, 'd')];
        sort_few(&mut items, |item| item.0);
        assert_eq!(items.map(|item| item.1), ['d', 'b', 'a', 'c']);
    }
}
