//! Unpacks a zip into memory, within limits that are checked first.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipResult;

use crate::limits::{self, MEGABYTE};
use crate::naming;

pub struct Member {
    pub path: String,
    /// Whether the path is not UTF-8, so that the zip library had to assume its encoding.
    pub has_old_path: bool,
    /// Or why they were not read, as the rest of a sentence that begins with the file's name.
    pub bytes: Result<Vec<u8>, String>,
}

/// Each holds the rest of a sentence that begins with the archive's name.
pub enum Trouble {
    Damaged(String),
    PastLimit(String),
}

/// How much has been unpacked, and how much may be.
pub struct Allowance {
    bytes: u64,
    files: usize,
    most: (u64, usize),
    /// Whether more than that has been unpacked, by its parts together.
    pub is_overdrawn: bool,
}

impl Allowance {
    pub fn of_class() -> Self {
        Self { bytes: 0, files: 0, most: (limits::UNPACKED, limits::FILES), is_overdrawn: false }
    }

    pub fn of_student() -> Self {
        Self { bytes: 0, files: 0, most: (limits::STUDENT_SIZE, limits::STUDENT_FILES), is_overdrawn: false }
    }

    /// Takes on what a part of it has used.
    pub fn include(&mut self, part: &Self) -> Result<(), Trouble> {
        self.take(part.bytes, part.files).inspect_err(|_| self.is_overdrawn = true)
    }

    fn take(&mut self, bytes: u64, files: usize) -> Result<(), Trouble> {
        let (bytes, files) = (self.bytes.saturating_add(bytes), self.files + files);
        if files > self.most.1 {
            return Err(Trouble::PastLimit(format!("holds more than the limit of {} files", self.most.1)));
        }
        if bytes > self.most.0 {
            let limit = self.most.0 / MEGABYTE;
            return Err(Trouble::PastLimit(format!("unpacks to more than the limit of {limit} MB")));
        }
        (self.bytes, self.files) = (bytes, files);
        Ok(())
    }
}

impl Trouble {
    pub fn sentence(&self, file: &str) -> String {
        let (Self::Damaged(rest) | Self::PastLimit(rest)) = self;
        format!("{file} {rest}.")
    }
}

/// `depth` counts the archives around this one. A student's empty folder is a member too.
pub fn unpack(bytes: &[u8], depth: u32, allowance: &mut Allowance) -> Result<Vec<Member>, Trouble> {
    if depth >= limits::DEPTH {
        return Err(Trouble::PastLimit(format!(
            "is nested deeper than the limit of {} archives",
            limits::DEPTH
        )));
    }
    let damaged = |error| Trouble::Damaged(format!("is a damaged zip file ({error})"));
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if zip.has_duplicate_names() {
        return Err(Trouble::Damaged("is a damaged zip file (two of its files have one name)".to_owned()));
    }
    let listed = |nth| -> ZipResult<_> {
        let entry = zip.by_index_data(nth)?;
        let (path, has_old_path) = match str::from_utf8(entry.name_raw()) {
            Ok(path) => (path.into(), false),
            Err(_) => (entry.name()?, true),
        };
        Ok((path.replace('\\', "/"), has_old_path, entry.size()))
    };
    let entries: Vec<_> = (0..zip.len()).map(listed).collect::<Result<_, _>>().map_err(damaged)?;
    allowance.take(entries.iter().fold(0, |sum, (.., size)| size.saturating_add(sum)), entries.len())?;

    let mut members = Vec::new();
    for (nth, (path, has_old_path, size)) in entries.into_iter().enumerate() {
        let is_students = naming::owner(&path).is_some();
        if naming::is_clutter(&path) || (path.ends_with('/') && !is_students) {
            continue;
        }
        let bytes = match is_students && size > limits::STUDENT_SIZE {
            true => Err(too_large_for_student()),
            false => inflate(&mut zip, nth, size).map_err(|error| format!("cannot be unpacked ({error})")),
        };
        members.push(Member { path, has_old_path, bytes });
    }
    Ok(members)
}

pub fn too_large_for_student() -> String {
    format!("is larger than the limit of {} MB for a student's file", limits::STUDENT_SIZE / MEGABYTE)
}

/// The size that was allowed for is only what the archive claims, so no more than that is read.
fn inflate(zip: &mut ZipArchive<Cursor<&[u8]>>, nth: usize, size: u64) -> ZipResult<Vec<u8>> {
    let mut bytes = Vec::new();
    zip.by_index(nth)?.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > size {
        return Err(std::io::Error::other("it is larger than its stated size").into());
    }
    Ok(bytes)
}

pub fn is_workbook(members: &[Member]) -> bool {
    members.iter().any(|member| member.path == "xl/workbook.xml")
}

/// The markup of a word processor's or a spreadsheet's file, if the members are one.
pub fn document(members: &[Member]) -> Option<String> {
    let is_document = members.iter().any(|own| matches!(&*own.path, "[Content_Types].xml" | "mimetype"));
    let parts = members.iter().filter(|own| own.path.ends_with(".xml") || own.path.ends_with(".rels"));
    is_document.then(|| parts.filter_map(|part| part.bytes.as_deref().ok()).map(crate::decode).collect())
}
