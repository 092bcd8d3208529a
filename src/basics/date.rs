//! Calendar days, which name the dailies.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Error, message};

/// A day of the calendar, in no time zone. It is read and written as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(jiff::civil::Date);

impl Date {
    pub(crate) const EPOCH: Self = Self(jiff::civil::date(1970, 1, 1));

    /// The day, if the calendar has it and its year is 1 to 9999.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        jiff::civil::Date::new(year, month, day).ok().filter(|_| year > 0).map(Self)
    }

    pub(crate) fn year(self) -> i16 {
        self.0.year()
    }

    pub(crate) fn month(self) -> i8 {
        self.0.month()
    }

    pub(crate) fn day(self) -> i8 {
        self.0.day()
    }

    /// 0 for Monday to 6 for Sunday.
    pub(crate) fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// The digits `YYYYMMDD` as a number: the random stream of the day's boards.
    pub(crate) fn stream(self) -> u64 {
        self.year() as u64 * 10_000 + self.month() as u64 * 100 + self.day() as u64
    }

    pub(crate) fn yesterday(self) -> Option<Self> {
        self.0.yesterday().ok().filter(|day| day.year() > 0).map(Self)
    }

    pub(crate) fn tomorrow(self) -> Option<Self> {
        self.0.tomorrow().ok().map(Self)
    }

    /// This day and those before it, latest first.
    pub(crate) fn going_back(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.yesterday())
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse = || {
            let mut parts = text.splitn(3, '-');
            let year = parts.next().filter(|year| year.len() == 4)?;
            Self::new(year.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)
        };
        parse().ok_or_else(|| message!("error-date", text = text).into())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "not a date")
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
