//! Formatting of times and large numbers.

use std::time::Duration;

/// Formats a time as "04:12", or as "1:04:12" from an hour on.
pub(crate) fn clock(time: Duration) -> String {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes:02}:{seconds:02}")
    }
}

/// Formats a number with commas between its thousands: "1,234,567".
pub(crate) fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hours_and_commas_appear_when_they_are_needed() {
        let times = [59, 3599, 3600].map(|seconds| clock(Duration::from_secs(seconds)));
        assert_eq!(times, ["00:59", "59:59", "1:00:00"]);
        assert_eq!([999, 1000, 1_002_003].map(grouped), ["999", "1,000", "1,002,003"]);
    }
}
