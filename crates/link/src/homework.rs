//! Homework on its way to a pupil, and a hand-in on its way back. Each is whole in its link.

use serde::{Deserialize, Serialize};

use crate::packed::{PackError, pack, unpack};
use crate::{Route, Screen};

/// The first line of what is packed.
const FORMAT: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    pub id: u32,
    /// One line, which may be empty.
    pub title: String,
    /// A line for each lesson, drill, puzzle or exercise.
    pub items: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    pub homework: u32,
    /// Tells two pupils of one name apart, and stays the same when one hands in again.
    pub id: u32,
    /// One line.
    pub pupil: String,
    /// One for each item.
    pub marks: Vec<Mark>,
}

/// How one item went. Each field only ever grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The steps solved, of which only a lesson has more than one.
    pub steps: u8,
    pub misses: u8,
    pub is_done: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// All the homework on this device.
    List,
    /// The teacher's next homework.
    Draft,
    /// The teacher's table for the homework with this id.
    Table(u32),
    /// For pupils. On a pupil's own device, `work` is the id of their hand-in and `item` counts from 0.
    Do {
        homework: Homework,
        work: Option<u32>,
        item: Option<usize>,
    },
    HandIn(HandIn),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    CutHomework,
    /// The name stands first in the link, so that it outlasts a cut.
    CutHandIn {
        pupil: String,
    },
    TooLarge,
    /// It was made by a later release.
    Newer,
}

impl Address {
    pub fn read(route: &Route) -> Result<Address, Error> {
        let number = |name| route.get(name).and_then(|text| text.parse::<u32>().ok());
        if let Some(packed) = route.get("do") {
            let homework = unpacked(packed, Error::CutHomework, read_homework)?;
            let item = number("item").and_then(|number| (number as usize).checked_sub(1));
            Ok(Address::Do { homework, work: number("as"), item })
        } else if route.get("from").or(route.get("work")).is_some() {
            let [pupil, packed] = ["from", "work"].map(|name| route.get(name).unwrap_or_default());
            unpacked(packed, Error::CutHandIn { pupil: pupil.into() }, read_hand_in)
                .map(Address::HandIn)
        } else if route.get("table").is_some() {
            Ok(Address::Table(number("table").unwrap_or_default()))
        } else {
            Ok(if route.get("new").is_some() { Address::Draft } else { Address::List })
        }
    }

    pub fn route(&self) -> Route {
        let route = Route::to(Screen::Homework);
        let text = |number: Option<u32>| number.map(|it| it.to_string()).unwrap_or_default();
        match self {
            Address::List => route,
            Address::Draft => route.with("new", "1"),
            Address::Table(id) => route.with("table", &id.to_string()),
            Address::Do { homework: Homework { id, title, items }, work, item } => route
                .with("do", &packed(format!("{id}\n{title}\n{}", items.join("\n"))))
                .with("as", &text(*work))
                .with("item", &text(item.map(|item| item as u32 + 1))),
            Address::HandIn(HandIn { homework, id, pupil, marks }) => {
                let mark = |it: &Mark| {
                    format!("\n{}{}{}", it.steps, if it.is_done { '+' } else { '-' }, it.misses)
                };
                let marks: String = marks.iter().map(mark).collect();
                route
                    .with("from", pupil)
                    .with("work", &packed(format!("{homework}\n{id}\n{pupil}{marks}")))
            }
        }
    }
}

/// The most items and the longest lines that the app allows come nowhere near the limit of [`pack`].
fn packed(lines: String) -> String {
    pack(&format!("{FORMAT}\n{lines}")).unwrap_or_default()
}

fn unpacked<T>(packed: &str, cut: Error, read: fn(&[&str]) -> Option<T>) -> Result<T, Error> {
    match unpack(packed).as_ref().map(|text| text.split('\n').collect::<Vec<_>>()).as_deref() {
        Ok([FORMAT, lines @ ..]) => read(lines).ok_or(cut),
        Ok([format, ..]) if format.parse::<u8>().is_ok() => Err(Error::Newer),
        Ok(_) | Err(PackError::Damaged) => Err(cut),
        Err(PackError::TooLarge) => Err(Error::TooLarge),
    }
}

fn read_homework(lines: &[&str]) -> Option<Homework> {
    let [id, title, items @ ..] = lines else { return None };
    let items: Vec<String> = items.iter().map(|&item| item.into()).collect();
    (!items.is_empty()).then_some(Homework { id: id.parse().ok()?, title: (*title).into(), items })
}

fn read_hand_in(lines: &[&str]) -> Option<HandIn> {
    let [homework, id, pupil, marks @ ..] = lines else { return None };
    let mark = |text: &&str| {
        let (steps, misses) = text.split_once(['+', '-'])?;
        Some(Mark {
            steps: steps.parse().ok()?,
            misses: misses.parse().ok()?,
            is_done: text.contains('+'),
        })
    };
    let marks = marks.iter().map(mark).collect::<Option<_>>()?;
    Some(HandIn {
        homework: homework.parse().ok()?,
        id: id.parse().ok()?,
        pupil: (*pupil).into(),
        marks,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn homework(work: Option<u32>, item: Option<usize>) -> Address {
        let items = ["chains", "42", "2-1-0-3-0-5-3-0-6-4-5-3-8-8-S;;BF;Où & comment ?"];
        let homework =
            Homework { id: 7, title: String::new(), items: items.map(String::from).into() };
        Address::Do { homework, work, item }
    }

    fn hand_in() -> Address {
        let marks = vec![Mark { steps: 2, misses: 255, is_done: true }, Mark::default()];
        Address::HandIn(HandIn {
            homework: 7, id: u32::MAX, pupil: "Ɔpɔku O'Neil.".into(), marks
        })
    }

    #[test]
    fn every_address_survives_a_chat() {
        let plain = [Address::List, Address::Draft, Address::Table(9)];
        for address in
            plain.into_iter().chain([homework(None, None), homework(Some(3), Some(0)), hand_in()])
        {
            let message = format!(
                "Here (https://example.org/{}).",
                address.route().href().replace('&', "&amp;")
            );
            assert_eq!(Address::read(&Route::find(&message).unwrap()), Ok(address));
        }
    }

    #[test]
    fn a_link_cut_anywhere_is_refused_and_a_hand_in_by_its_pupil_s_name() {
        let cuts = |address: Address, after: &str| {
            let href = address.route().href();
            let ends = href.find(after).unwrap() + after.len()..href.len();
            ends.map(|end| Address::read(&Route::parse(&href[..end])).unwrap_err())
                .collect::<Vec<_>>()
        };
        assert!(cuts(homework(None, None), "do=e").iter().all(|it| *it == Error::CutHomework));
        let named = Error::CutHandIn { pupil: "Ɔpɔku O'Neil.".into() };
        assert!(cuts(hand_in(), "Neil.").iter().all(|it| *it == named));
    }

    #[test]
    fn a_later_format_is_not_misread() {
        let route = Route::to(Screen::Homework).with("do", &pack("2\n7\nTitle\n42").unwrap());
        assert_eq!(Address::read(&route), Err(Error::Newer));
    }
}
