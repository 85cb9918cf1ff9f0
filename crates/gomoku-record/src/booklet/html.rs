//! A booklet as HTML that needs no other file.

use std::collections::BTreeMap;
use std::fmt::Write;

use quick_xml::escape::escape;

use super::parts::{Arrangement, Booklet, Figure};
use crate::Written;
use crate::diagram::{print_board, print_diagram};

/// Even a fault of ours in escaping could then run nothing and fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

fn plain(text: &str) -> String {
    escape(text.replace(|c: char| c.is_control() && c != '\n', " ")).into_owned()
}

impl Booklet {
    pub fn write(self) -> Written {
        let figures = self.sections.iter().flat_map(|section| &section.figures);
        let sizes = figures.map(|figure| (figure.position.size().lines(), figure.position.size()));
        let boards = String::from_iter(BTreeMap::from_iter(sizes).into_values().map(print_board));
        let (language, title, style) = (
            plain(&self.language),
            plain(&self.title),
            include_str!("pages.css"),
        );
        let mut page = format!(
            r#"<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<svg width="0" height="0"><defs>{boards}</defs></svg>
"#
        );
        for section in &self.sections {
            let (heading, details) = (plain(&section.heading), plain(&section.details));
            let (class, in_a_row) = match section.arrangement {
                Arrangement::Commented => ("commented", 1),
                Arrangement::Problems => ("problems", 2),
                Arrangement::Answers => ("answers", 3),
            };
            let _ = writeln!(
                page,
                r#"<section class="{class}"><header><h1>{heading}</h1><p>{details}</p></header>"#
            );
            // Browsers break pages between blocks more surely than inside one grid.
            for row in section.figures.chunks(in_a_row) {
                let _ = writeln!(
                    page,
                    "<div>{}</div>",
                    String::from_iter(row.iter().map(figure))
                );
            }
            page += "</section>\n";
        }
        Written {
            bytes: (page + "</body>\n</html>\n").into_bytes(),
            losses: self.losses,
        }
    }
}

fn figure(figure: &Figure) -> String {
    let (numbered, last) = figure.numbered;
    let diagram = print_diagram(&figure.position, &figure.notes, numbered, last);
    let comments = figure
        .comments
        .iter()
        .map(|(about, text)| match about.is_empty() {
            true => format!("<p>{}</p>", plain(text)),
            false => format!("<p><b>{}</b> {}</p>", plain(about), plain(text)),
        });
    let (caption, comments) = (plain(&figure.caption), String::from_iter(comments));
    format!(
        "<figure>{diagram}<figcaption><strong>{caption}</strong>{comments}</figcaption></figure>"
    )
}
