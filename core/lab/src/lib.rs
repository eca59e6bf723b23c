//! Many games at once: experiments for the Lab and `regroup batch`, and the search of Break my plan.
//!
//! This crate is internal, and knows no window, file, thread or clock.

pub mod breaking;
pub mod csv;
pub mod experiment;
mod measures;

pub use measures::measures_reference;
