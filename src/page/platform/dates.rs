//! The browser's clock and calendar. A `Day` is already the player's own, so its date is worked out in UTC.

use std::ops::Range;

use js_sys::{Array, Date, Function, JSON, Object, Reflect};
use wasm_bindgen::JsCast;

use super::{page, window};
use crate::page::game::calendar::{Day, Month, Now};

const DAY_MS: f64 = 86_400_000.0;
const FIRST_YEAR: i32 = 1970;
const A_MONDAY: Day = Day(4);

pub fn now() -> Now {
    let date = Date::new_0();
    let local_ms = date.get_time() - 60_000.0 * date.get_timezone_offset();
    let month = Month(12 * (date.get_full_year() as i32 - FIRST_YEAR) + date.get_month() as i32);
    Now { ms: date.get_time() as u64, day: Day((local_ms / DAY_MS) as i32), month }
}

fn date(day: Day) -> Date {
    Date::new(&(f64::from(day.0) * DAY_MS).into())
}

fn first_day(month: Month) -> Day {
    Day((Date::utc(FIRST_YEAR.into(), month.0.into()) / DAY_MS) as i32)
}

/// The numbers of its days.
pub fn days(month: Month) -> Range<i32> {
    first_day(month).0..first_day(Month(month.0 + 1)).0
}

/// The page's language, with the region that the browser gives it.
fn locale() -> String {
    let language = page::root_attribute("lang").unwrap_or_default();
    let first_part = |tag: &str| tag.split('-').next().map(String::from);
    let own = window()
        .navigator()
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .find(|tag| first_part(tag) == first_part(&language));
    // The board's figures and the daily puzzles' calendar are the same everywhere.
    own.filter(|tag| !tag.contains("-u-")).unwrap_or(language) + "-u-ca-gregory-nu-latn"
}

/// Monday is 0, and is taken where the browser does not say.
pub fn week_start() -> i32 {
    let first_day = || {
        let class: Function =
            Reflect::get(&Reflect::get(&window(), &"Intl".into()).ok()?, &"Locale".into()).ok()?.dyn_into().ok()?;
        let locale: Object = Reflect::construct(&class, &Array::of1(&locale().into())).ok()?.into();
        let week = match Reflect::get(&locale, &"getWeekInfo".into()).ok()?.dyn_into::<Function>() {
            Ok(method) => method.call0(&locale),
            Err(_) => Reflect::get(&locale, &"weekInfo".into()),
        };
        Reflect::get(&week.ok()?, &"firstDay".into()).ok()?.as_f64()
    };
    first_day().map_or(0, |day| day as i32 - 1)
}

/// How many days of its first week come before it.
pub fn first_weekday(month: Month) -> usize {
    (first_day(month).0 - A_MONDAY.0 - week_start()).rem_euclid(7) as usize
}

/// `options` are those of `Intl.DateTimeFormat`, in JSON.
fn written(day: Day, options: &str) -> String {
    date(day).to_locale_date_string(&locale(), &JSON::parse(options).unwrap_or_default()).into()
}

/// Such as "29 February 2000".
pub fn day_name(day: Day) -> String {
    written(day, r#"{"timeZone":"UTC","dateStyle":"long"}"#)
}

/// Such as "February 2000".
pub fn month_name(month: Month) -> String {
    written(first_day(month), r#"{"timeZone":"UTC","month":"long","year":"numeric"}"#)
}

/// Two letters, to head a calendar's column. Monday is 0.
pub fn weekday_name(weekday: i32) -> String {
    let name = |day: i32, options: &str| written(Day(A_MONDAY.0 + day), options).chars().take(2).collect::<String>();
    let short = |day: i32| name(day, r#"{"timeZone":"UTC","weekday":"short"}"#);
    // In Arabic every name starts alike.
    if short(0) == short(1) { name(weekday, r#"{"timeZone":"UTC","weekday":"narrow"}"#) } else { short(weekday) }
}

/// Such as "Tuesday 29 February".
pub fn weekday_and_date(day: Day) -> String {
    written(day, r#"{"timeZone":"UTC","weekday":"long","day":"numeric","month":"long"}"#)
}

/// Two letters for its day of the week.
pub fn weekday_of(day: Day) -> String {
    weekday_name((day.0 - A_MONDAY.0).rem_euclid(7))
}

/// The player's day at a moment, in milliseconds since 1970.
pub fn day_at(ms: u64) -> Day {
    let date = Date::new(&(ms as f64).into());
    Day(((date.get_time() - 60_000.0 * date.get_timezone_offset()) / DAY_MS) as i32)
}
