//! Instants as days of the player's own calendar, counted from 1970.

use super::language;
use crate::platform::files;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// The device's present time zone.
#[derive(Clone, Copy)]
pub struct Calendar {
    ms_behind: i64,
}

impl Calendar {
    pub fn here() -> Calendar {
        Calendar { ms_behind: js_sys::Date::new_0().get_timezone_offset() as i64 * 60_000 }
    }

    pub fn day_of(self, ms: u64) -> u32 {
        (ms.saturating_add_signed(-self.ms_behind) / DAY_MS) as u32
    }

    pub fn written(self, day: u32) -> String {
        let noon = u64::from(day) * DAY_MS + DAY_MS / 2;
        files::written_date(noon.saturating_add_signed(self.ms_behind), language::current())
    }
}
