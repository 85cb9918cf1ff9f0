//! The orders in which games can be listed.

use rusqlite::Connection;

use crate::sqlite::{Result, rows};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    /// The newest first.
    #[default]
    Added,
    Black,
    White,
    Result,
    Length,
    Date,
    Event,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub column: Column,
    pub is_reversed: bool,
}

impl Order {
    /// Games that lack the value come last, either way.
    fn sql(self) -> String {
        let (lacks, value) = match self.column {
            Column::Added => ("id IS NULL", "-id"),
            Column::Black => ("black = ''", "players_folded"),
            Column::White => (
                "white = ''",
                "substr(players_folded, instr(players_folded, char(10)))",
            ),
            Column::Result => ("ending = 0", "ending"),
            Column::Length => ("length = 0", "length"),
            Column::Date => ("first_day = 0", "first_day"),
            Column::Event => ("event_folded = char(10)", "ltrim(event_folded, char(10))"),
        };
        let direction = if self.is_reversed { "DESC" } else { "ASC" };
        format!("SELECT id FROM games ORDER BY {lacks}, {value} {direction}, id DESC")
    }
}

/// Every game, as the database then was.
pub struct Sorted {
    pub order: Order,
    pub data_version: i64,
    pub ids: Vec<u32>,
}

impl Sorted {
    pub fn new(file: &Connection, order: Order, data_version: i64) -> Result<Self> {
        let ids = rows(file, &order.sql(), [])?.into_iter();
        Ok(Self {
            order,
            data_version,
            ids: ids.map(|(id,)| id).collect(),
        })
    }
}
