//! Macros for tables, in which one row says all there is to say of a word.

/// Declares an enum of scenario words, and `definition`, which gives the row of each. A row's comment is the
/// meaning that the editors show.
macro_rules! table {
    ($(#[$about:meta])* $words:ident: $row:ty { $($(#[$help:meta])* $name:ident => $definition:expr,)* }) => {
        regroup_engine::words! { $(#[$about])* $words { $($(#[$help])* $name,)* } }

        impl $words {
            pub fn definition(self) -> $row {
                match self { $(Self::$name => $definition,)* }
            }
        }
    };
}

/// An optional column's value, or its default.
macro_rules! or_else {
    (; $default:expr) => {
        $default
    };
    ($value:expr; $default:expr) => {
        $value
    };
}

pub(crate) use {or_else, table};
