//! The text and the table rows of a web page, or of a document's XML, with the addresses of its links.

use std::collections::BTreeSet;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::links;
use crate::row::Row;

const BLOCKS: [&str; 13] =
    ["p", "br", "div", "li", "tr", "h1", "h2", "h3", "h4", "title", "blockquote", "w:p", "text:p"];

#[derive(Default)]
pub struct Page {
    /// A quotation's lines begin with `>`, as in a mail.
    pub text: String,
    pub rows: Vec<Row>,
}

#[derive(Default)]
struct Reader {
    page: Page,
    /// Those of redirections and of a document's hyperlinks, which mostly repeat what is shown.
    hidden_addresses: Vec<String>,
    /// Of the anchor that is open.
    address: Option<String>,
    /// Where the cell that is open begins in the text.
    cell: Option<usize>,
    quotations: u32,
    is_in_code: bool,
}

pub fn read(html: &str) -> Page {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = Reader::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => reader.open(&tag),
            Token::EndTag(tag) => reader.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) if !reader.is_in_code => reader.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    reader.close_cell();
    let Reader { mut page, hidden_addresses, .. } = reader;
    let shown = links::find(&page.text, usize::MAX);
    let mut known = BTreeSet::from_iter(shown.into_iter().map(|found| found.link.text));
    let is_new =
        |address: &String| links::find(address, 1).pop().is_some_and(|own| known.insert(own.link.text));
    // They go first, since of one student's links the last counts, and a hidden one may be out of date.
    let hidden = hidden_addresses.into_iter().filter(is_new).map(|address| address + "\n\n\n");
    page.text.insert_str(0, &String::from_iter(hidden));
    page
}

impl Reader {
    fn open(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name);
        let attribute = |name: &str| {
            let (_, value) = tag.attributes.iter().find(|(own, _)| own[..] == *name.as_bytes())?;
            Some(String::from_utf8_lossy(value).into_owned())
        };
        match &*name {
            "a" | "text:a" => {
                self.close_anchor();
                self.address = attribute("href").or_else(|| attribute("xlink:href"));
            }
            "meta" | "relationship" => {
                self.hidden_addresses.extend(attribute("content").or_else(|| attribute("target")));
            }
            // Word keeps an address's fragment apart from the rest.
            "w:hyperlink" => {
                self.hidden_addresses.extend(attribute("w:anchor").map(|own| format!("?#{own}")))
            }
            "script" | "style" => self.is_in_code = !tag.self_closing,
            "blockquote" => self.quotations += 1,
            "tr" => {
                self.close_cell();
                self.page.rows.push(Row { line: self.page.rows.len() as u32 + 1, cells: Vec::new() });
            }
            "td" | "th" => {
                self.close_cell();
                self.cell = Some(self.page.text.len());
            }
            _ => {}
        }
        if BLOCKS.contains(&&*name) {
            self.write("\n");
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "a" | "text:a" => self.close_anchor(),
            "script" | "style" => self.is_in_code = false,
            "td" | "th" | "tr" | "table" => self.close_cell(),
            "blockquote" => {
                self.quotations = self.quotations.saturating_sub(1);
                self.write("\n");
            }
            _ => {}
        }
    }

    fn close_anchor(&mut self) {
        if let Some(address) = self.address.take().filter(|address| !links::find(address, 1).is_empty()) {
            self.write(&format!(" <{address}> "));
        }
    }

    fn close_cell(&mut self) {
        self.close_anchor();
        if let (Some(start), Some(row)) = (self.cell.take(), self.page.rows.last_mut()) {
            row.cells.push(self.page.text[start..].trim().to_owned());
            self.page.text.push('\t');
        }
    }

    fn write(&mut self, text: &str) {
        self.page.text += &if self.quotations > 0 { text.replace('\n', "\n> ") } else { text.to_owned() };
    }
}
