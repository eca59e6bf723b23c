//! The most that is read for one marking. Sizes are in bytes.

use regroup_engine::problem::Problems;

pub const MEGABYTE: u64 = 1 << 20;

/// The files as they are given, together.
pub const SIZE: u64 = 200 * MEGABYTE;
/// All that is unpacked from them.
pub const UNPACKED: u64 = 500 * MEGABYTE;
/// Files, in all the archives together.
pub const FILES: usize = 20_000;
/// Archives inside each other.
pub const DEPTH: u32 = 3;
/// One text, page or table of a class's links.
pub const TEXT: u64 = 8 * MEGABYTE;

/// One file of a student's, and all that is unpacked from their files. Past these, only their own row suffers.
pub const STUDENT_SIZE: u64 = 20 * MEGABYTE;
pub const STUDENT_FILES: usize = 1000;
/// Links that are looked at in one submission.
pub const STUDENT_LINKS: usize = 50;

/// For whoever reads the files, who need not go on past [`SIZE`].
pub fn too_large() -> Problems {
    Problems::one(format!("The files are larger than the limit of {} MB in all.", SIZE / MEGABYTE))
}
