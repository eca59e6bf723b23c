//! The `[flags]` table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The arena and the numbers of Capture the Flag.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct FlagsSetup {}
