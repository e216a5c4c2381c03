//! The `Date` tag, as people write it.

use crate::summary::DAY_MS;

const DAYS_TO_1970: u64 = 719_468;

/// Year, month and day. A part that is missing or `??` counts as the first.
fn parts(date: &str) -> Option<[u64; 3]> {
    let words: Vec<&str> =
        date.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    let number = |index: usize| words.get(index).and_then(|word| word.parse::<u64>().ok());
    let place = words.iter().position(|word| word.len() == 4)?;
    let (month, day) = match place {
        0 => (number(1), number(2)),
        // The day comes first, unless it cannot.
        2 if number(1) > Some(12) => (number(0), number(1)),
        2 => (number(1), number(0)),
        _ if date.contains(char::is_alphabetic) => (month_named(date), number(0)),
        _ => (number(0), None),
    };
    let month = month.or_else(|| month_named(date));
    Some([number(place)?.max(1), month.unwrap_or(1).clamp(1, 12), day.unwrap_or(1).clamp(1, 31)])
}

/// In English, French or Portuguese.
fn month_named(date: &str) -> Option<u64> {
    const STARTS: [&str; 12] = [
        "jan",
        "feb fév fev",
        "mar",
        "apr avr abr",
        "may mai",
        "jun juin",
        "jul juil",
        "aug ao ago",
        "sep set",
        "oct out",
        "nov",
        "dec déc dez",
    ];
    let date = date.to_lowercase();
    let is_named = |start| date.split(|c: char| !c.is_alphabetic()).any(|it| it.starts_with(start));
    (1..).zip(STARTS).find(|(_, starts)| starts.split(' ').any(is_named)).map(|(month, _)| month)
}

/// A time on that day, in milliseconds since 1970. Games of one day keep the order of `time`.
/// Earlier days are squeezed, in order, into the first minutes of 1970.
pub(crate) fn order(date: &str, time: u64) -> Option<u64> {
    let [year, month, day] = parts(date)?;
    // Counted from March, so that a leap day ends its year.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 1;
    Some(days.checked_sub(DAYS_TO_1970).map_or(days, |days| days * DAY_MS + time % DAY_MS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_however_it_is_written() {
        let forms = "2024.03.17|2024-3-17|17/03/2024|3/17/2024|17 mars 2024|March 17, 2024";
        for date in forms.split('|') {
            assert_eq!(order(date, 0), Some(1_710_633_600_000), "{date}");
        }
        assert_eq!(order("2024.??.??", 0), order("2024.01.01", 0));
        assert_eq!([order("????.??.??", 0), order("Tuesday", 0)], [None, None]);
        assert!(order("1927", 0) < order("1955.06.01", 0) && order("1969", 0) < order("1971", 0));
    }
}
