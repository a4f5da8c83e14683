//! Keeping the timeline's pins from covering one another.

/// Moves ascending places apart, to at least `pitch`, and none past `end`.
pub fn spread(mut places: Vec<i32>, pitch: i32, end: i32) -> Vec<i32> {
    for at in 1..places.len() {
        places[at] = places[at].max(places[at - 1] + pitch);
    }
    let mut limit = end;
    for place in places.iter_mut().rev() {
        *place = limit.min(*place);
        limit = *place - pitch;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_crowded_pins_move() {
        assert_eq!(spread(vec![0, 0, 15, 50, 98, 99], 10, 100), [0, 10, 20, 50, 90, 100]);
    }
}
