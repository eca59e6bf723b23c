//! Finds the tools that the other commands need, and installs those that are missing.

mod browser;
mod conda;
mod debian;
mod engine;
mod node;
mod python;
mod rust;

pub use browser::chromium;
pub use conda::tool;
pub use engine::Engine;
pub use node::{npm, npm_packages};
pub use python::python_with_mesa;
pub use rust::WasmCompiler;
