//! The player's date.

use jiff::civil::Date;

/// In the local time zone.
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
