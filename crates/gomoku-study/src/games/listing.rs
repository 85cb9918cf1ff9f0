//! All the games of a filter in the order of a column, for a table that fetches the rows in view.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_rules::Position;

use super::lookup::{Look, row};
use super::order::{Order, Sorted};
use super::selection::{Fate, Selection};
use super::{Database, Filter, GameRow};
use crate::Sought;
use crate::sqlite::Result;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub ids: Vec<u32>,
    /// The wins, draws and losses in them of the player whom the filter names.
    pub results: [u32; 3],
    /// The share of the database that has been searched.
    pub searched: f32,
}

impl Database {
    /// A search for a pattern reports its list as that grows.
    pub fn list(
        &mut self,
        (filter, at): (&Filter, Option<&Position>),
        order: Order,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Listing),
    ) -> Result<Listing> {
        let (mut look, data_version) = Look::at_all(&self.file)?;
        let known = self.sorted.take();
        let sorted = match known.filter(|it| (it.order, it.data_version) == (order, data_version)) {
            Some(known) => self.sorted.insert(known),
            None => self
                .sorted
                .insert(Sorted::new(&self.file, order, data_version)?),
        };
        let sought = at.map(|at| Sought::new(at, filter.is_shifted));
        let reaching = sought
            .map(|it| look.ids(Some(&it), usize::MAX))
            .transpose()?;
        let reaches = |id: &u32| {
            (reaching.as_ref()).is_none_or(|ids| ids.binary_search_by(|it| id.cmp(it)).is_ok())
        };
        let listing = |selection: Option<&Selection>, searched| {
            let mut ids = sorted.ids.clone();
            ids.retain(|id| selection.is_none_or(|it| it.has(*id)) && reaches(id));
            let count = |fate| {
                ids.iter()
                    .filter(|&&id| selection.and_then(|it| it.fate(id)) == Some(fate))
                    .count()
            };
            Listing {
                results: [Fate::Won, Fate::Drawn, Fate::Lost].map(|fate| count(fate) as u32),
                ids,
                searched,
            }
        };
        let watcher = &mut |selection: &Selection, searched| {
            report(listing(Some(selection), searched));
            match stop.load(Ordering::Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        look.select(&mut self.selection, (filter, data_version), watcher)?;
        Ok(listing(look.selection, 1.0))
    }

    /// Those of the games that are still there.
    pub fn rows(&self, ids: &[u32]) -> Result<Vec<GameRow>> {
        ids.iter()
            .filter_map(|&id| row(&self.file, id).transpose())
            .collect()
    }
}
