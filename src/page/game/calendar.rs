//! Days, months and lengths of time.

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Days since 1 January 1970, by the player's own calendar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

/// Months since January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(pub i32);

/// The moment at which something happens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub ms: u64,
    pub day: Day,
}

impl Day {
    pub fn month(self) -> Month {
        // 400 years hold 146,097 days, so this is at most one month late.
        let mut month = Month((i64::from(self.0) * 4800).div_euclid(146_097) as i32 + 1);
        while month.first_day() > self {
            month.0 -= 1;
        }
        month
    }

    /// Counts from 1.
    pub fn of_month(self) -> i32 {
        self.0 - self.month().first_day().0 + 1
    }

    /// Monday is 0.
    pub fn weekday(self) -> usize {
        (self.0 + 3).rem_euclid(7) as usize
    }

    pub fn name(self) -> String {
        format!("{} {}", self.of_month(), self.month().name())
    }
}

impl Month {
    pub fn first_day(self) -> Day {
        // Years that start in March have their leap day last.
        let since_march = self.0 + 1970 * 12 - 2;
        let (year, month) = (since_march.div_euclid(12), since_march.rem_euclid(12));
        Day(year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 - 719_468)
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        (self.first_day().0..Self(self.0 + 1).first_day().0).map(Day)
    }

    pub fn name(self) -> String {
        format!("{} {}", MONTHS[self.0.rem_euclid(12) as usize], 1970 + self.0.div_euclid(12))
    }
}

/// Such as `4:07` or `1:04:07`.
pub fn duration(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_have_their_dates() {
        let known = [(0, "1 January 1970", 3), (11_016, "29 February 2000", 1), (47_541, "1 March 2100", 0)];
        for (day, name, weekday) in known {
            assert_eq!((Day(day).name().as_str(), Day(day).weekday()), (name, weekday));
        }
    }

    #[test]
    fn every_day_lies_in_its_month() {
        assert!((0..2000).map(Month).all(|month| month.days().all(|day| day.month() == month)));
    }

    #[test]
    fn hours_show_only_when_there_are_some() {
        assert_eq!([247, 3847].map(duration), ["4:07", "1:04:07"]);
    }
}
