//! The rows of an `.xlsx` file's sheets.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use crate::archive::Trouble;
use crate::limits::{self, MEGABYTE};
use crate::row::Row;

/// The rows of each sheet. The file has been unpacked once already, so its size is known to be within bounds.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Vec<Row>>, Trouble> {
    let damaged = |error: XlsxError| Trouble::Damaged(format!("is a damaged workbook ({error})"));
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut size) = (Vec::new(), 0);
    for name in workbook.sheet_names() {
        // Cell by cell, since one far corner would make the library's whole grid enormous.
        let mut rows = BTreeMap::<u32, Vec<String>>::new();
        let mut put = |(row, column): (u32, u32), text: &str| {
            let (cells, column) = (rows.entry(row).or_default(), column as usize);
            size += (text.len() + (column + 1).saturating_sub(cells.len())) as u64;
            if size > limits::TEXT {
                let limit = limits::TEXT / MEGABYTE;
                return Err(Trouble::PastLimit(format!("has more text than the limit of {limit} MB")));
            }
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] += text;
            Ok(())
        };
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            text_of(cell.get_value()).map_or(Ok(()), |text| put(cell.get_position(), &text))?;
        }
        drop(cells);
        for hyperlink in workbook.hyperlinks_by_sheet_name(&name).map_err(damaged)? {
            let address = hyperlink.target.filter(|address| !address.starts_with("mailto:"));
            // Excel keeps what follows the `#` apart.
            let fragment = hyperlink.location.map(|location| format!("#{location}")).unwrap_or_default();
            address
                .map_or(Ok(()), |address| put(hyperlink.range.start, &format!(" <{address}{fragment}>")))?;
        }
        sheets
            .push(rows.into_iter().map(|(row, cells)| Row { line: row.saturating_add(1), cells }).collect());
    }
    Ok(sheets)
}

fn text_of(value: &DataRef) -> Option<String> {
    Some(match value {
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) => text.clone(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month}-{day} {hour}:{minute}:{second}")
        }
        _ => return None,
    })
}
